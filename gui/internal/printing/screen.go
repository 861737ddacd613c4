package printing

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/judging"
	"arbitro/pdf"
)

// Screen is the Print screen.
type Screen struct {
	*host.Host
	content fyne.CanvasObject

	round               *ui.Select[int]
	language            *ui.Select[i18n.Language]
	blank, certificates *widget.Check
	documents           *fyne.Container
}

// New returns the Print screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, documents: ui.Stack(0), round: ui.NewSelect[int](nil, nil)}
	languages := []ui.Option[i18n.Language]{{Label: h.Key("printing.event_language")}}
	for _, lang := range i18n.Languages() {
		languages = append(languages, ui.Option[i18n.Language]{Value: lang, Label: h.Key("setting.language." + string(lang))})
	}
	s.language = ui.NewSelect(languages, nil)
	s.blank = widget.NewCheck(h.Key("printing.blank"), func(bool) { s.Refresh() })
	s.certificates = widget.NewCheck(h.Key("printing.certificates"), nil)
	bar := ui.Row(8, []ui.Span{ui.Fixed(190), ui.Fixed(210)}, s.round, s.language)
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, bar, container.NewVScroll(ui.Stack(0, ui.NewCard(s.documents))))
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() {
	if s.View.InLeague() {
		s.Shell.Focus(s.language)
	} else {
		s.Shell.Focus(s.round)
	}
}

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	rounds := []ui.Option[int]{{Label: s.Key("printing.current_round")}}
	for round := 1; round <= s.Event.LastRound() && !s.View.InLeague(); round++ {
		rounds = append(rounds, ui.Option[int]{Value: round, Label: s.View.RoundTitle(round)})
	}
	s.round.SetChoices(rounds)
	ui.SetVisible(s.round, !s.View.InLeague())
	var rows []fyne.CanvasObject
	for i, doc := range slices.Concat(pdf.Documents(s.Event), s.judgingDocuments()) {
		if i > 0 {
			rows = append(rows, ui.NewRule())
		}
		rows = append(rows, s.row(doc))
	}
	ui.Replace(s.documents, rows...)
	s.content.Refresh()
}

func (s *Screen) options() pdf.Options {
	return pdf.Options{Round: s.round.Value(), Language: s.language.Value(), Blank: s.blank.Checked, Certificates: s.certificates.Checked}
}

func (s *Screen) row(doc pdf.Document) fyne.CanvasObject {
	open := ui.NewButton(s.Key("printing.open"), theme.DocumentPrintIcon(), func() { Open(s.Host, doc, s.options(), nil) })
	about := ui.NewText(s.Text(s.Event.Worded(doc.Audience())), ui.Caption)
	if err := doc.Ready(s.Event); err != nil && (doc != pdf.ScoreSheets || !s.blank.Checked) && !slices.Contains(s.judgingDocuments(), doc) {
		about.Set(s.Error(err), ui.Caution.Small())
		open.Disable()
	}
	row := ui.Row(8, []ui.Span{ui.Rest}, ui.Stack(1, ui.NewText(s.Text(doc.Name()), ui.Strong), about))
	if option, ok := map[pdf.Document]*widget.Check{pdf.ScoreSheets: s.blank, pdf.Final: s.certificates}[doc]; ok {
		row.Add(option)
	}
	row.Add(ui.Middle(open))
	return ui.Pad(8, 14, row)
}

// judgingDocuments lists the ballots and the judges' sheets, if the event has a category for them.
func (s *Screen) judgingDocuments() (documents []pdf.Document) {
	categories := s.Snapshot.Judging.Categories
	if slices.ContainsFunc(categories, judging.Category.ByVotes) {
		documents = append(documents, pdf.Ballots)
	}
	if slices.ContainsFunc(categories, func(c judging.Category) bool { return !c.ByVotes() }) {
		documents = append(documents, pdf.JudgeSheets)
	}
	return documents
}
