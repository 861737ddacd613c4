package reception

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/door"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// column is one column of the list. It shows no address or number, since the queue can see the screen.
type column struct {
	ui.GridColumn
	mark func(door.Line) door.Mark
}

const nameColumn = 1

func (s *Screen) describeColumns() []column {
	const mostFields = 3
	g := s.register
	head := func(title string, span ui.Span) ui.GridColumn { return ui.GridColumn{Title: title, Span: span} }
	plain := func(text func(door.Line) string) func(door.Line) door.Mark {
		return func(l door.Line) door.Mark { return door.Mark{Text: text(l)} }
	}
	columns := []column{
		{head("", ui.Fixed(12)), plain(func(l door.Line) string { return map[bool]string{true: "•"}[s.picked[l.ID]] })},
		{head(s.Key("door.column.surname"), ui.Span{Share: 3}), plain(func(l door.Line) string { return l.Name })},
	}
	if s.View.HasArmies() {
		columns = append(columns, column{head(s.Key("role.army"), ui.Span{Share: 1.7}), plain(func(l door.Line) string { return l.Army })})
	}
	columns = append(columns, column{head(s.Key("door.column.present"), ui.Fixed(136)), g.Presence})
	if g.HasFees {
		columns = append(columns, column{head(s.Key("door.column.fee"), ui.Fixed(124)), g.Payment})
	}
	if g.HasLists {
		columns = append(columns, column{head(s.Key("role.list"), ui.Fixed(204)), g.List})
	}
	for _, field := range g.Fields[:min(len(g.Fields), mostFields)] {
		columns = append(columns, column{head(field.Name, ui.Span{Share: 1.4}), plain(func(l door.Line) string { return g.Value(l, field) })})
	}
	return columns
}

func (s *Screen) headings() []ui.GridColumn {
	headings := make([]ui.GridColumn, len(s.columns))
	for i, c := range s.columns {
		headings[i] = c.GridColumn
	}
	headings[s.sortBy].Title += map[bool]string{false: " ˄", true: " ˅"}[s.reversed]
	return headings
}

func (s *Screen) cells(row int) []ui.Cell {
	styles := map[door.Tone]ui.Style{door.Settled: ui.Body.In(theme.ColorNameSuccess).Ticked(), door.Open: ui.Caution, door.Wrong: ui.Mistake}
	line, cells := s.rows[row], make([]ui.Cell, len(s.columns))
	for i, c := range s.columns {
		mark := c.mark(line)
		style := styles[mark.Tone]
		if !line.Active() && mark.Tone == door.Plain {
			style = ui.Quiet
		}
		style.Bold = s.picked[line.ID] && i <= nameColumn
		cells[i] = ui.Plain(mark.Text, style)
	}
	return cells
}

func (s *Screen) newList() *ui.Grid {
	list := ui.NewGrid(ui.ShortRows, s.cells)
	list.OnSelect = func(row int) {
		s.selected = s.rows[row].ID
		s.actions.refresh()
	}
	list.OnOpen = func(int) { s.actions.details.OnTapped() }
	list.OnKey = func(key *fyne.KeyEvent) {
		switch key.Name {
		case fyne.KeySpace:
			s.togglePick()
		case fyne.KeyEscape:
			s.startOver()
		default:
			s.keyInSearch(key)
		}
	}
	list.OnRune = func(r rune) {
		if r != ' ' {
			s.Focus()
			s.search.TypedRune(r)
		}
	}
	list.OnSort = func(column int) {
		s.sortBy, s.reversed = column, column == s.sortBy && !s.reversed
		s.filter()
	}
	list.Menu = func(int) []*fyne.MenuItem { return s.actions.all() }
	return list
}

// showNotices puts above the list what waits for the organiser: a place to offer, and requests to drop.
func (s *Screen) showNotices() {
	const most = 3
	var notices []fyne.CanvasObject
	notice := func(text msg.Text, buttons ...fyne.CanvasObject) {
		row := ui.Row(8, []ui.Span{ui.Rest}, append([]fyne.CanvasObject{ui.NewText(s.Text(text), ui.Strong.In(theme.ColorNameWarning))}, buttons...)...)
		notices = append(notices, ui.NewCard(ui.Pad(3, 10, row)))
	}
	button := func(label string, p tournament.Player, act func(*desk.Desk, context.Context, tournament.Player) (desk.Receipt, error)) fyne.CanvasObject {
		return ui.NewButton(label, nil, func() {
			s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return act(d, ctx, p) })
			s.Focus()
		})
	}
	stay := func(d *desk.Desk, ctx context.Context, p tournament.Player) (desk.Receipt, error) {
		return d.AskToDrop(ctx, p, false)
	}
	for _, p := range s.Snapshot.Entries.AskingToDrop(s.Event) {
		notice(msg.Key("door.request").Str("Name", p.Name), button(s.Key("players.drop"), p, (*desk.Desk).Drop), button(s.Key("door.stays"), p, stay))
	}
	if offered := s.Event.Queue().Offered(); len(offered) > 0 {
		party, p := offered[0], offered[0].Players[0]
		decline := func(d *desk.Desk, ctx context.Context, p tournament.Player) (desk.Receipt, error) {
			if party.Team.ID != 0 {
				return d.DropTeam(ctx, party.Team, true)
			}
			return d.Drop(ctx, p)
		}
		notice(msg.Key("waiting.offer").Count(1).Str("Names", party.Name), button(s.Key("door.admit"), p, (*desk.Desk).Admit), button(s.Key("door.declines"), p, decline))
	}
	ui.Replace(s.notices, notices[:min(len(notices), most)]...)
	ui.SetVisible(s.notices, len(notices) > 0)
}
