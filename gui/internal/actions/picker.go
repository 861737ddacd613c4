// Package actions holds the dialogs and menu items for the changes of a real day, which several screens
// offer: rearranging a round, a player's wishes, bonuses and awards, and the cut.
package actions

import (
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

const pickerHeight = 260

// picker finds a player by a few letters of the name.
type picker struct {
	content fyne.CanvasObject
	search  *ui.Entry
	list    *ui.Grid
	all     []view.Player
	shown   []view.Player
}

// newPicker offers the players for whom detail has true, each with its text. Enter calls onEnter, or
// if that is nil takes the dialog's action.
func newPicker(h *host.Host, title string, detail func(tournament.Player) (string, bool), onEnter func()) *picker {
	p := &picker{all: h.View.Roster().Players, search: ui.NewEntry(h.Key("players.search"), onEnter)}
	p.all = slices.DeleteFunc(p.all, func(row view.Player) bool {
		_, offered := detail(row.Player)
		return !offered
	})
	p.list = ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		text, _ := detail(p.shown[row].Player)
		return []ui.Cell{ui.Plain(p.shown[row].Name, ui.Body), ui.Plain(text, ui.Caption)}
	})
	p.list.SetColumns([]ui.GridColumn{{Title: title, Span: ui.Span{Share: 3}}, {Span: ui.Rest, Align: fyne.TextAlignTrailing}})
	p.search.OnChanged = func(string) { p.filter() }
	p.search.OnKey = func(key *fyne.KeyEvent) bool {
		arrow := key.Name == fyne.KeyUp || key.Name == fyne.KeyDown
		if arrow {
			p.list.TypedKey(key)
		}
		return arrow
	}
	p.content = ui.Column(6, []ui.Span{ui.Own, ui.Fixed(pickerHeight)}, p.search, p.list.Framed())
	p.filter()
	return p
}

// filter selects the best match, but nobody before anything is typed.
func (p *picker) filter() {
	p.shown = search.BestFirst(p.all, p.search.Text, func(row view.Player) string { return row.Name })
	selected := -1
	if !search.For(p.search.Text).IsEmpty() && len(p.shown) > 0 {
		selected = 0
	}
	p.list.SetRows(len(p.shown), selected)
	p.list.ScrollTo(0)
}

func (p *picker) picked() (tournament.Player, error) {
	if row := p.list.Selected(); row >= 0 {
		return p.shown[row].Player, nil
	}
	return tournament.Player{}, msg.Invalid(msg.Key("day.pick"))
}

// askForPlayer asks for one player, and makes a change with them. The likely ones head the list.
func askForPlayer(h *host.Host, title, advice string, detail func(tournament.Player) (string, bool), change func(tournament.Player) host.Change, likely ...tournament.PlayerID) {
	p := newPicker(h, h.Key("players.name"), detail, nil)
	slices.SortStableFunc(p.all, func(a, b view.Player) int {
		return slices.Index(likely, b.Player.ID) - slices.Index(likely, a.Player.ID)
	})
	p.filter()
	h.Open(&host.Dialog{
		Title: title, Body: ui.Stack(8, ui.NewParagraph(advice, ui.Quiet), p.content), First: p.search, Width: 540,
		Actions: []host.Action{{Label: h.Key("dialog.choose"), Run: func() error {
			player, err := p.picked()
			if err != nil {
				return err
			}
			return h.Try(change(player))
		}}},
	})
}

// askForNumber asks for a whole number, and makes a change with it. An empty answer is 0.
func askForNumber(h *host.Host, title, label, advice string, initial int, change func(int) host.Change) {
	entry := numberEntry(initial)
	h.Open(&host.Dialog{
		Title: title, Body: ui.Stack(8, ui.NewParagraph(advice, ui.Quiet), ui.Labelled(label, entry)), First: entry,
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			n, err := ui.ReadNumber(entry)
			if err != nil {
				return err
			}
			return h.Try(change(n))
		}}},
	})
	entry.SelectAll()
}

func numberEntry(initial int) *ui.Entry {
	entry := ui.NewEntry("", nil)
	entry.SetText(view.UnlessZero(initial))
	return entry
}
