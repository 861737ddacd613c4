package printing

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/numbers"
	"arbitro/internal/paper"
	"arbitro/internal/printer"
	"arbitro/internal/view"
)

// Job is a document on its way to paper.
type Job struct {
	Name msg.Text
	// Path is where it is saved for the viewer, and the name that Save as suggests.
	Path string
	// Compose lays it out. It runs off the UI goroutine.
	Compose func() (*paper.Document, error)
	// Done is told once the document is printed or saved. Without it, only warnings are shown.
	Done func(Receipt)

	sheets *sheetChoice // for a document with parts, which then stands in for Compose
}

// Receipt says where a document went.
type Receipt struct {
	Path     string   // the file, if it was saved
	Sent     msg.Text // or else what the printer was sent
	Warnings []msg.Text
}

// Text says where the document went.
func (r Receipt) Text() msg.Text {
	if r.Path != "" {
		return host.SavedText(r.Path)
	}
	return r.Sent
}

// draft is a job as it is laid out for the choices of the moment.
type draft struct {
	document *paper.Document
	err      error
	note     func() // notes that all of it was printed; may be nil
}

// layout returns the work of laying out the job as it is chosen now.
func (j Job) layout() func() draft {
	if j.sheets != nil {
		return j.sheets.layout()
	}
	return func() draft {
		document, err := j.Compose()
		return draft{document: document, err: err}
	}
}

// preview is the dialog that every document is printed from.
type preview struct {
	*host.Shell
	job    Job
	dialog *host.Dialog

	draft   draft
	waiting bool // a layout is under way
	stale   bool // and the choices have changed since it began

	destination    *destination
	copies, chosen *ui.Entry
	pages          *pages
	position       *ui.Text
	warnings       *ui.Text
	zoom           *ui.Button
}

// Show lays out a document and shows its pages, from where it is printed or saved.
func Show(s *host.Shell, job Job) {
	p := &preview{Shell: s, job: job}
	work := job.layout()
	s.Background(p.working(), func() error {
		p.draft = work()
		return p.draft.err
	}, func(err error) {
		s.Fail(err)
		if err == nil {
			p.open()
		}
	})
}

func (p *preview) working() msg.Text { return msg.Key("printing.working").With("Document", p.job.Name) }

func (p *preview) open() {
	const choicesWidth, wholeWindow = 260, 4000
	p.position, p.warnings = ui.NewText("", ui.Caption), ui.NewLines("", ui.Caution.Small(), 2)
	p.pages = newPages(p.Window.Canvas(), p.showPosition)
	p.destination = newDestination(p.Shell)
	p.copies, p.chosen = p.entry(""), p.entry(p.Key("printing.all"))
	p.copies.SetText("1")
	p.chosen.OnChanged = func(string) { p.show() }
	choices := ui.Stack(8, p.destination.content, ui.Row(8, []ui.Span{ui.Fixed(80), ui.Rest},
		ui.Labelled(p.Key("printing.copies"), p.copies.TypeOver()), ui.Labelled(p.Key("printing.pages"), p.chosen)))
	if p.job.sheets != nil {
		choices.Add(p.job.sheets.build(p))
	}
	p.zoom = ui.NewButton(p.Key("printing.enlarge"), theme.ZoomInIcon(), p.toggleZoom).Flat()
	bar := ui.Row(4, []ui.Span{ui.Fixed(130), ui.Rest}, p.position, ui.Middle(p.warnings),
		ui.NewButton("", theme.MoveUpIcon(), func() { p.pages.turn(-1) }).Flat(),
		ui.NewButton("", theme.MoveDownIcon(), func() { p.pages.turn(1) }).Flat(), p.zoom)
	p.dialog = p.Open(&host.Dialog{
		Title: p.Text(p.job.Name), Width: wholeWindow, Height: wholeWindow, OnKey: p.typedKey,
		Body: ui.Row(16, []ui.Span{ui.Fixed(choicesWidth), ui.Rest}, choices,
			ui.Column(2, []ui.Span{ui.Rest}, ui.NewBox(ui.Paint{Fill: theme.ColorNameButton, Radius: 6}, p.pages.scroll), bar)),
		Actions: []host.Action{{Label: p.Key("printing.print"), Run: p.print}, {Label: p.Key("printing.save_as"), Run: p.saveAs}},
	})
	p.show()
}

func (p *preview) entry(placeholder string) *ui.Entry {
	e := ui.NewEntry(placeholder, nil)
	e.OnKey = func(key *fyne.KeyEvent) bool {
		return (key.Name == fyne.KeyPageUp || key.Name == fyne.KeyPageDown) && p.typedKey(key)
	}
	return e
}

func (p *preview) typedKey(key *fyne.KeyEvent) (used bool) {
	switch key.Name {
	case fyne.KeyPageUp, fyne.KeyUp:
		p.pages.turn(-1)
	case fyne.KeyPageDown, fyne.KeyDown:
		p.pages.turn(1)
	case fyne.KeyHome:
		p.pages.turnTo(1)
	case fyne.KeyEnd:
		p.pages.turnTo(p.pages.count())
	default:
		return false
	}
	return true
}

func (p *preview) toggleZoom() {
	p.pages.toggleZoom()
	p.zoom.Text, p.zoom.Icon = p.Key("printing.enlarge"), theme.ZoomInIcon()
	if p.pages.enlarged {
		p.zoom.Text, p.zoom.Icon = p.Key("printing.whole_pages"), theme.ZoomOutIcon()
	}
	p.dialog.Fit()
}

func (p *preview) showPosition() {
	text := ""
	if count := p.pages.count(); count > 0 {
		text = p.Text(msg.Key("paper.page").Int("Page", p.pages.current()).Int("Pages", count))
	}
	p.position.SetText(text)
}

// layOutAgain follows a change of the choices. One layout runs at a time, however fast they change.
func (p *preview) layOutAgain() {
	if p.waiting {
		p.stale = true
		return
	}
	p.waiting, p.stale = true, false
	work := p.job.layout()
	var next draft
	p.Quietly(func() { next = work() }, func() {
		p.waiting, p.draft = false, next
		if p.stale {
			p.layOutAgain()
		} else {
			p.show()
		}
	})
}

func (p *preview) show() {
	shown := p.draft.narrowed(p.chosen.Text)
	p.pages.show(shown.document)
	text := ""
	if shown.err == nil {
		text = view.Join(p.Texts(shown.document.Warnings)...)
	} else {
		text = p.Error(shown.err)
	}
	if text != p.warnings.Text() {
		p.warnings.SetText(text)
		p.dialog.Fit()
	}
}

// narrowed returns the draft with only the pages that were typed.
func (d draft) narrowed(typed string) draft {
	if d.err != nil {
		return d
	}
	chosen, err := numbers.Parse(typed, d.document.Pages())
	switch {
	case err != nil:
		return draft{err: err}
	case chosen == nil:
		return d
	}
	return draft{document: d.document.Only(chosen.Has)}
}

// final returns the work of getting the pages to print, or the reason why there are none. Enter may
// come before the layout for the last choice has, and must not print the one before it.
func (p *preview) final() (func() draft, error) {
	typed := p.chosen.Text
	if p.waiting {
		work := p.job.layout()
		return func() draft { return work().narrowed(typed) }, nil
	}
	ready := p.draft.narrowed(typed)
	return func() draft { return ready }, ready.err
}

func (p *preview) print() error {
	pages, err := p.final()
	if err != nil {
		return err
	}
	copies, err := ui.ReadNumber(p.copies)
	if err != nil {
		return err
	}
	if err := printer.CheckCopies(copies); err != nil {
		return err
	}
	if name := p.destination.choose(); name != viewer {
		p.send(pages, printer.Job{Printer: name, Copies: copies})
	} else {
		p.view(pages)
	}
	return nil
}

func (p *preview) saveAs() error {
	pages, err := p.final()
	if err == nil {
		p.AskWhereToSave(p.Text(p.job.Name), p.job.Path, func(path string) { p.save(pages, path, func(string) {}) })
	}
	return err
}
