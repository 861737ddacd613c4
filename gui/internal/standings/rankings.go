package standings

import (
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
)

// newChooser returns the list that chooses between the players' standings and the event's other tables.
func (s *Screen) newChooser() *ui.Select[view.RankingID] {
	return ui.NewSelect(nil, func(view.RankingID) {
		s.onBracket = false
		s.Refresh()
		s.Focus()
	})
}

// chooseRanking offers the event's other tables, if it has any, and fills in the one that is chosen.
// When the first that the hall follows appears, it is chosen, and when the hall leaves it, so does the screen.
func (s *Screen) chooseRanking() {
	choices := s.View.Rankings()
	options := []ui.Option[view.RankingID]{{Label: s.Key("section.players")}}
	for _, choice := range choices {
		options = append(options, ui.Option[view.RankingID]{Value: choice.ID, Label: choice.Name})
	}
	s.chooser.SetChoices(options)
	main := slices.IndexFunc(choices, func(c view.RankingChoice) bool { return c.Main })
	switch {
	case main >= 0 && !s.hadMain:
		s.chooser.SetValue(choices[main].ID)
	case main < 0 && s.hadMain:
		s.chooser.SetValue("")
	}
	s.hadMain = main >= 0
	s.other, _ = s.View.Ranking(s.chooser.Value(), 0) // the zero one stands for the players' standings
	if s.other.ID != "" {
		s.title.SetText(s.other.Title)
	}
	if offered := len(choices) > 0; offered != s.chooserBox.Visible() {
		ui.SetVisible(s.chooserBox, offered)
		s.content.Refresh()
	}
}

// legend explains the columns of the table that is chosen.
func (s *Screen) legend() (lines []fyne.CanvasObject) {
	for _, c := range s.other.Table.ForPeople().Legend() {
		lines = append(lines, ui.Stack(0, ui.NewText(c.Heading, ui.Strong), ui.NewParagraph(c.Help, ui.Caption)))
	}
	return lines
}

// details sets out in full what the selected row has little room for.
func (s *Screen) details() (lines []fyne.CanvasObject) {
	for i, row := range s.other.Table.Rows {
		if row.Key != int(s.selected) {
			continue
		}
		for _, c := range s.other.Table.ForPeople().Columns {
			if c.Kind.IsWords() && c.Cell(i).Text != "" {
				lines = append(lines, ui.Stack(0, ui.NewText(c.Heading, ui.Caption), ui.NewParagraph(c.Cell(i).Text, ui.Body)))
			}
		}
		return append(lines, ui.NewRule())
	}
	return nil
}
