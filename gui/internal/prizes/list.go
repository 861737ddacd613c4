package prizes

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

// prizeList is the prizes with their winners, and what can be done to them.
type prizeList struct {
	*Screen
	content fyne.CanvasObject

	grid      *ui.Grid
	empty     fyne.CanvasObject
	add, more *ui.Button
	oneEach   *widget.Check

	prizes   []view.Prize
	selected string // a title
}

func newPrizeList(s *Screen) *prizeList {
	l := &prizeList{Screen: s, empty: ui.NewEmpty(s.Key("prizes.empty"), s.Key("prizes.empty.advice"))}
	l.grid = ui.NewGrid(ui.TallRows, l.cells)
	l.grid.SetColumns([]ui.GridColumn{
		{Span: ui.Fixed(24), Align: fyne.TextAlignCenter},
		{Title: s.Key("prizes.prize"), Span: ui.Rest},
		{Title: s.Key("cli.column.winner"), Span: ui.Span{Share: 1.5}},
		{Span: ui.Fixed(70), Align: fyne.TextAlignTrailing},
	})
	l.grid.OnSelect = func(row int) {
		l.selected = l.prizes[row].Title
		l.more.Enable()
	}
	l.grid.OnOpen = func(int) { l.nameWinner() }
	l.grid.Menu = func(int) []*fyne.MenuItem { return l.items() }
	l.add = ui.NewMenuButton(s.Key("prizes.add"), theme.MenuDropDownIcon(), l.addItems)
	l.more = ui.NewMenuButton(s.Key("prizes.selected"), theme.MenuDropDownIcon(), l.items)
	l.oneEach = widget.NewCheck(s.Key("prizes.one_each"), l.setOneEach)
	l.content = ui.Column(8, []ui.Span{ui.Rest}, container.NewStack(l.grid.Framed(), l.empty), ui.Row(8, nil, l.add, l.more, l.oneEach))
	return l
}

func (l *prizeList) refresh() {
	l.prizes = l.View.Prizes(l.results)
	l.grid.SetRows(len(l.prizes), slices.IndexFunc(l.prizes, func(p view.Prize) bool { return p.Title == l.selected }))
	ui.SetVisible(l.empty, len(l.prizes) == 0)
	ui.SetVisible(l.more, len(l.prizes) > 0)
	ui.SetEnabled(l.more, l.grid.Selected() >= 0)
	ui.SetVisible(l.oneEach, len(l.prizes) > 1)
	l.oneEach.SetChecked(judging.OnePrizeEach(l.Event))
}

func (l *prizeList) setOneEach(one bool) {
	if one != judging.OnePrizeEach(l.Event) {
		value := map[bool]string{true: "one"}[one]
		l.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.Set(ctx, rules.Values{"prizes_each": value})
		})
	}
}

func (l *prizeList) cells(row int) []ui.Cell {
	p := l.prizes[row]
	winner := ui.Line{Text: p.Names, Style: ui.Strong}
	if len(p.Winners) == 0 {
		winner = ui.Line{Text: l.Key("prizes.nobody"), Style: ui.Quiet}
	} else if len(p.Winners) > 1 {
		winner.Style = ui.Strong.In(ui.Caution.Color)
	}
	if p.Rule == p.Title {
		p.Rule = ""
	}
	return []ui.Cell{
		{prizeMark(p)},
		{{Text: p.Title}, {Text: p.Rule, Style: ui.Caption}},
		{winner, {Text: view.Join(p.Remark, p.Detail), Style: ui.Caption}},
		ui.Plain(p.Exposure, ui.Caption),
	}
}

// prizeMark is the medal of a prize for a place, and a tick for any other that has its winner.
func prizeMark(p view.Prize) ui.Line {
	switch {
	case p.Place > 0:
		return ui.Line{Text: strconv.Itoa(p.Place), Style: ui.ForPlace(p.Place)}
	case len(p.Winners) == 1:
		return ui.Line{Style: ui.Body.In(theme.ColorNameSuccess).Ticked()}
	}
	return ui.Line{}
}

func (l *prizeList) items() []*fyne.MenuItem {
	row := l.grid.Selected()
	if row < 0 {
		return nil
	}
	title, named, ruled := l.prizes[row].Title, l.prizes[row].Named, len(l.Snapshot.Judging.Prizes)
	prize, err := l.Snapshot.Judging.Prize(title)
	hasRule := err == nil
	item := func(label string, enabled bool, change host.Change) *fyne.MenuItem {
		return host.Item(label, enabled, func() { l.Do(change) })
	}
	moveTo := func(position int) host.Change {
		return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.MovePrize(ctx, title, position)
		}
	}
	return []*fyne.MenuItem{
		host.Item(l.Key("prizes.name_winner"), true, l.nameWinner),
		item(l.Key("prizes.follow_rule"), hasRule && named,
			func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.WithdrawAward(ctx, title) }),
		host.Item(l.Key("prizes.edit"), hasRule, func() { askForPrize(l.Host, prize) }),
		fyne.NewMenuItemSeparator(),
		item(l.Key("prizes.up"), hasRule && row > 0, moveTo(row)),
		item(l.Key("prizes.down"), row+1 < ruled, moveTo(row+2)),
		fyne.NewMenuItemSeparator(),
		item(l.Key("prizes.remove"), true, func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RemovePrize(ctx, title) }),
	}
}

func (l *prizeList) nameWinner() {
	prize := l.results.Prizes[l.grid.Selected()]
	actions.NameWinner(l.Host, prize.Title, prize.Winners)
}

func (l *prizeList) addItems() []*fyne.MenuItem {
	usual := l.usualPrizes()
	add := func(prizes ...judging.Prize) func() {
		return func() {
			l.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.AddPrizes(ctx, prizes...) })
		}
	}
	var items []*fyne.MenuItem
	if len(usual) > 0 {
		items = append(items, host.Item(l.Key("prizes.add.usual"), true, add(usual...)), fyne.NewMenuItemSeparator())
	}
	for _, prize := range slices.Concat(usual, l.furtherPrizes()) {
		items = append(items, host.Item(actions.Short(prize.Title), true, add(prize)))
	}
	return append(items, fyne.NewMenuItemSeparator(), host.Item(l.Key("prizes.add.other"), true, func() { askForPrize(l.Host, judging.Prize{}) }))
}

// usualPrizes offers one for each step of the podium and each judged ranking, unless there is one already.
func (l *prizeList) usualPrizes() (prizes []judging.Prize) {
	for place := 1; place <= judged.PodiumPlaces; place++ {
		prizes = l.offer(prizes, msg.Key("paper.place."+strconv.Itoa(place)), judging.Rule{Basis: judging.InStandings, Place: place})
	}
	if l.Event.Teams().Size() > 0 {
		prizes = l.offer(prizes, msg.Key("prizes.basis.player"), judging.Rule{Basis: judging.AmongPlayers, Place: 1})
	}
	if l.results.Overall != nil {
		prizes = l.offer(prizes, msg.Key("prizes.title.overall"), judging.Rule{Basis: judging.Overall, Place: 1})
	}
	for _, c := range l.results.Categories {
		prizes = l.offer(prizes, msg.Key("prizes.title.category").Str("Category", c.Name), judging.Rule{Basis: judging.InCategory, Subject: c.ID, Place: 1})
	}
	return prizes
}

func (l *prizeList) furtherPrizes() (prizes []judging.Prize) {
	for _, faction := range l.Event.Game().Factions {
		prizes = l.offer(prizes, msg.Key("day.award.faction").With("Faction", l.Event.Game().FactionName(faction)), judging.Rule{Basis: judging.InFaction, Subject: string(faction), Place: 1})
	}
	prizes = l.offer(prizes, msg.Key("prizes.basis.club"), judging.Rule{Basis: judging.AmongClubs, Place: 1})
	return l.offer(prizes, msg.Key("prizes.title.last"), judging.Rule{Basis: judging.FromLast, Place: 1})
}

// offer adds a prize to a list, unless the event has one with its title or its rule. The title is kept as
// text, and so is in the event's language.
func (l *prizeList) offer(list []judging.Prize, title msg.Text, rule judging.Rule) []judging.Prize {
	prize := judging.Prize{Title: inEventLanguage(l.Host, title), Rule: rule}
	if slices.ContainsFunc(l.Snapshot.Judging.Prizes, func(p judging.Prize) bool { return p.Title == prize.Title || p.Rule == rule }) {
		return list
	}
	return append(list, prize)
}

func inEventLanguage(h *host.Host, text msg.Text) string {
	return i18n.For(i18n.Language(h.Event.Settings().Language)).Text(text)
}
