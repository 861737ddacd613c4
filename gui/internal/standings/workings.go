package standings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// showWorkings explains the selected row, or the tie-breaks if there is none.
func (s *Screen) showWorkings() {
	lines := ui.Stack(8)
	switch w, err := s.View.Workings(s.selected); {
	case s.other.TeamOfRow(int(s.selected)) != 0:
		s.addTeamWorkings(lines, s.other.TeamOfRow(int(s.selected)))
	case s.other.ID != "" && (err != nil || !s.other.OfPlayers):
		lines.Objects = slices.Concat(s.details(), s.legend())
	case err == nil:
		s.addWorkings(lines, w)
	default:
		lines.Add(ui.NewParagraph(s.Key("standings.pick"), ui.Quiet))
		for _, c := range s.standings.Columns {
			lines.Add(ui.Stack(0, ui.NewText(c.Name, ui.Strong), ui.NewParagraph(c.Help, ui.Caption)))
		}
	}
	s.workings.Content = ui.Pad(10, 14, lines)
	s.workings.Refresh()
}

func (s *Screen) addWorkings(lines *fyne.Container, w view.Workings) {
	place := s.View.PlaceLine(w.Standing)
	lines.Add(ui.Stack(0, ui.NewParagraph(w.Player, ui.Title), ui.NewParagraph(view.Join(place, w.Club), ui.Quiet)))
	for _, award := range s.View.Awards() {
		if award.Player == w.Player {
			lines.Add(ui.NewParagraph(s.Text(msg.Key("standings.award").Str("Title", award.Title)), ui.Strong))
		}
	}
	s.addAccount(lines, w.Account)
}

func (s *Screen) addTeamWorkings(lines *fyne.Container, id tournament.TeamID) {
	w, err := s.View.TeamWorkings(id)
	if err == nil {
		place := s.Text(msg.Key("standings.place").Int("Place", w.Place))
		lines.Add(ui.Stack(0, ui.NewParagraph(w.Team, ui.Title), ui.NewParagraph(view.Join(place, w.Club), ui.Quiet)))
		s.addAccount(lines, w.Account)
		lines.Add(ui.NewRule())
	}
	lines.Objects = append(lines.Objects, s.legend()...)
}

func (s *Screen) addAccount(lines *fyne.Container, w view.Account) {
	lines.Add(ui.NewRule())
	for _, r := range w.Rounds {
		lines.Add(s.roundLine(r))
	}
	for _, a := range w.Adjustments {
		lines.Add(scored("", ui.NewParagraph(a.Reason, ui.Body), fmt.Sprintf("%+d", a.Points)))
	}
	if len(w.Rounds)+len(w.Adjustments) > 0 {
		lines.Add(ui.NewRule())
	}
	for _, sum := range w.Sums {
		lines.Add(ui.Stack(0, ui.NewText(sum.Name, ui.Caption), ui.NewParagraph(sum.Formula, ui.Body)))
	}
	lines.Add(ui.NewRule())
	lines.Add(ui.NewParagraph(w.Above, ui.Body.Small()))
	lines.Add(ui.NewParagraph(w.Below, ui.Body.Small()))
}

func (s *Screen) roundLine(r view.PlayedRound) fyne.CanvasObject {
	title, detail, points := r.VerdictName, "", strconv.Itoa(r.Points)
	if r.Opponent != "" {
		title = r.Opponent
		detail = view.Join(strings.TrimSpace(r.VerdictName+" "+r.Scoreline()), r.Setting)
	}
	if r.Knockout {
		points = ""
	}
	return scored(strconv.Itoa(r.Round), ui.Stack(0, ui.NewText(title, ui.Body), ui.NewLines(detail, ui.Caption, 2)), points)
}

// scored sets something between a round's number and the points that it gave.
func scored(round string, what fyne.CanvasObject, points string) fyne.CanvasObject {
	return ui.Row(6, []ui.Span{ui.Fixed(max(18, ui.Quiet.Measure(round).Width+2)), ui.Rest},
		ui.NewText(round, ui.Quiet), what, ui.NewLabel(points, ui.Strong.Aligned(fyne.TextAlignTrailing)))
}
