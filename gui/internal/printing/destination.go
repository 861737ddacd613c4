package printing

import (
	"log"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/printer"
)

const (
	printerPreference = "printer"
	viewer            = "/viewer" // in place of a printer's name, which has no slash
)

// destination is the choice of a printer or the viewer. The last one is offered at once, and the rest
// when the system has listed them.
type destination struct {
	*host.Shell
	content fyne.CanvasObject
	choice  *ui.Select[string]
	note    *ui.Text
	touched bool
}

func newDestination(s *host.Shell) *destination {
	d := &destination{Shell: s, note: ui.NewParagraph("", ui.Caption)}
	d.choice = ui.NewSelect(nil, func(string) { d.touched = true })
	d.content = ui.Stack(2, ui.Labelled(s.Key("printing.printer"), d.choice), d.note)
	service, last := s.System.Printers, s.App.Preferences().String(printerPreference)
	if service == nil {
		d.take(nil, last)
		return d
	}
	if last == "" || last == viewer {
		d.offer(nil)
	} else {
		d.offer([]printer.Printer{{Name: last}})
	}
	var printers []printer.Printer
	s.Quietly(func() {
		var err error
		printers, err = service.Printers(s.Context())
		if err != nil {
			log.Printf("listing the printers: %v", err)
		}
	}, func() { d.take(printers, last) })
	return d
}

func (d *destination) offer(printers []printer.Printer) {
	var options []ui.Option[string]
	for _, p := range printers {
		options = append(options, ui.Option[string]{Value: p.Name, Label: p.Name})
	}
	d.choice.SetChoices(append(options, ui.Option[string]{Value: viewer, Label: d.Key("printing.viewer")}))
}

// take offers the system's printers, at the one used last, or else the system's default, or else the first.
func (d *destination) take(printers []printer.Printer, last string) {
	d.offer(printers)
	switch usual := slices.IndexFunc(printers, func(p printer.Printer) bool { return p.Default }); {
	case len(printers) == 0:
		d.note.SetText(d.Key("printing.no_printer"))
	case d.touched:
	case last == viewer || slices.ContainsFunc(printers, func(p printer.Printer) bool { return p.Name == last }):
		d.choice.SetValue(last)
	default:
		d.choice.SetValue(printers[max(0, usual)].Name)
	}
}

// choose returns the destination, and remembers it unless it was the only one.
func (d *destination) choose() string {
	if len(d.choice.Options) > 1 {
		d.App.Preferences().SetString(printerPreference, d.choice.Value())
	}
	return d.choice.Value()
}
