package transfer

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/exporter"
	"arbitro/internal/i18n"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// Export asks what to export and where to, starting from one content.
func Export(h *host.Host, first exporter.Content) {
	var contents []ui.Option[exporter.Content]
	for _, content := range exporter.ContentsOf(h.View) {
		contents = append(contents, ui.Option[exporter.Content]{Value: content, Label: h.Text(content.Name())})
	}
	format, round := ui.NewSelect[exporter.Format](nil, nil), ui.NewSelect[int](nil, nil)
	about := ui.NewLines("", ui.Caption, 2)
	offer := func(content exporter.Content) {
		var formats []ui.Option[exporter.Format]
		for _, f := range content.Formats() {
			formats = append(formats, ui.Option[exporter.Format]{Value: f, Label: h.Key("transfer.format." + string(f))})
		}
		// A workbook comes first, since it opens rightly whatever the spreadsheet's locale.
		if at := slices.Index(content.Formats(), exporter.XLSX); at > 0 {
			formats[0], formats[at] = formats[at], formats[0]
		}
		format.SetChoices(formats)
		whole, last := h.Key("transfer.round.all"), 0
		if content.ByRound() {
			last = h.Event.LastRound()
			if content != exporter.Results {
				whole = h.Key("printing.current_round")
			}
		}
		round.SetChoices(rounds(h, whole, last))
		ui.SetEnabled(round, last > 0)
		about.SetText(h.Key("transfer.about." + string(content)))
	}
	content := ui.NewSelect(contents, offer)
	content.SetValue(first)
	offer(first)
	h.Open(&host.Dialog{
		Title: h.Key("transfer.export.title"), First: content, Width: 560,
		Body: ui.Column(8, []ui.Span{ui.Own, ui.Fixed(36)}, ui.Labelled(h.Key("transfer.content"), content), about,
			ui.Row(12, []ui.Span{ui.Rest, ui.Rest}, ui.Labelled(h.Key("transfer.format"), format), ui.Labelled(h.Key("role.round"), round)),
			ui.Gap(0, 0)),
		Actions: []host.Action{{Label: h.Key("transfer.export.save"), Run: func() error {
			askWhere(h, exporter.Export{Content: content.Value(), Format: format.Value(), Round: round.Value()})
			return nil
		}}},
	})
}

func askWhere(h *host.Host, x exporter.Export) {
	name := filepath.Base(h.Beside(" " + strings.ToLower(h.Text(x.Content.Name()))))
	if x.Round > 0 {
		name += " " + strconv.Itoa(x.Round)
	}
	h.AskWhereToSave(h.Text(x.Content.Name()), filepath.Join(filepath.Dir(h.Desk.Path()), name+"."+string(x.Format)), func(path string) {
		presenter := h.View
		if x.Format == exporter.XLSX {
			presenter = view.New(h.Event, i18n.Language(h.Event.Settings().Language))
			x.Headings = importer.Headings(h.Event, presenter.Printer())
		}
		x.Judged = h.Snapshot.Results()
		var warnings []msg.Text
		h.Background(msg.Key("printing.working").With("Document", x.Content.Name()), func() (err error) {
			warnings, err = exporter.Save(path, presenter, x)
			return err
		}, func(err error) {
			h.Fail(err)
			if err == nil {
				h.AnnounceSaved(path, warnings)
			}
		})
	})
}
