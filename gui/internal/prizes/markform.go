package prizes

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// markForm takes a judge's sheet from the keyboard. After each mark it goes on to the next player in the
// sheet's order, so that only the figures need typing.
type markForm struct {
	*scoresPage
	body *fyne.Container

	judge          *ui.Entry
	player         *nameInput
	parts          []*ui.Entry
	count, problem *ui.Text
	given          *fyne.Container // the player's marks so far
}

func newMarkForm(p *scoresPage) *markForm {
	f := &markForm{scoresPage: p, count: ui.NewText("", ui.Title), problem: ui.NewParagraph("", ui.Mistake), given: ui.Stack(2)}
	f.judge = ui.NewEntry(p.Key("prizes.judge.none"), func() { f.Shell.Focus(f.player.entry) }).TypeOver().Suggest(f.judges)
	f.player = newNameInput(p.Host, p.Key("paper.player"), func() []tournament.Player { return f.View.Entrants(f.ranking()) }, f.leavePlayer)
	f.player.onChange = f.showGiven
	items, boxes := p.category.Checklist, container.NewGridWithColumns(min(3, max(1, len(p.category.Checklist))))
	if len(items) == 0 {
		items = []judged.Item{{Name: p.Key("prizes.mark"), Max: p.category.Max}}
	}
	for i, item := range items {
		entry := ui.NewEntry(fmt.Sprintf("0–%d", item.Max), func() { f.leavePart(i) }).TypeOver()
		entry.OnEscape = func() { f.Shell.Focus(f.player.entry) }
		f.parts = append(f.parts, entry)
		boxes.Add(ui.Labelled(item.Name, entry))
	}
	f.body = ui.Stack(8, f.count, ui.Labelled(p.Key("mark.judge"), f.judge), f.player.content, boxes, f.problem,
		ui.NewButton(p.Key("dialog.save"), nil, f.save).Primary(), ui.NewParagraph(p.Key("prizes.mark.advice"), ui.Caption), f.given)
	return f
}

func (f *markForm) content() fyne.CanvasObject { return f.body }

func (f *markForm) focus() { f.Shell.Focus(f.judge) }

func (f *markForm) judges() (names []string) {
	for _, m := range f.Snapshot.Judging.Marks {
		if m.Judge != "" && !slices.Contains(names, m.Judge) {
			names = append(names, m.Judge)
		}
	}
	return names
}

func (f *markForm) refresh() {
	rows, marked := f.ranking().Rows, 0
	for _, row := range rows {
		marked += min(1, row.Count)
	}
	f.count.SetText(f.Text(msg.Key("prizes.marked").Int("Marked", marked).Int("Players", len(rows))))
	f.showGiven()
}

func (f *markForm) showGiven() {
	var lines []fyne.CanvasObject
	for _, m := range f.Snapshot.Judging.MarksOf(f.category.ID, f.player.player().ID) {
		withdraw := ui.NewButton(f.Key("prizes.withdraw_mark"), theme.DeleteIcon(), func() {
			f.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.Mark(ctx, judging.Mark{Category: m.Category, Player: m.Player, Judge: m.Judge})
			})
		}).Flat()
		lines = append(lines, ui.NewRule(), ui.Row(8, []ui.Span{ui.Rest},
			ui.NewText(cmp.Or(m.Judge, f.Key("prizes.judge.none")), ui.Body), ui.NewLabel(f.View.Figure(m.Total().Float()), ui.Strong), withdraw))
	}
	if len(lines)+len(f.given.Objects) > 0 {
		ui.Replace(f.given, lines...)
		f.body.Refresh()
	}
}

func (f *markForm) turnTo(p tournament.Player) {
	for _, part := range f.parts {
		part.SetText("")
	}
	f.player.entry.SetText(p.Name)
	f.complain(f.problem, nil)
	if p.ID == 0 {
		f.focus()
	} else {
		f.Shell.Focus(f.parts[0])
	}
}

// turnToNext goes to the player after one in the sheet's order: to the first after nobody, and to
// nobody after the last.
func (f *markForm) turnToNext(after tournament.PlayerID) {
	players := append(f.View.Entrants(f.ranking()), tournament.Player{})
	at := slices.IndexFunc(players[:len(players)-1], func(p tournament.Player) bool { return p.ID == after })
	f.turnTo(players[at+1])
}

func (f *markForm) leavePlayer() {
	if f.player.isEmpty() {
		f.turnToNext(0)
		return
	}
	_, err := f.player.take()
	f.complain(f.problem, err)
	if err == nil {
		f.Shell.Focus(f.parts[0])
	}
}

func (f *markForm) leavePart(i int) {
	switch {
	case !slices.ContainsFunc(f.parts, func(part *ui.Entry) bool { return part.Text != "" }):
		f.turnToNext(f.player.player().ID)
	case i+1 < len(f.parts):
		f.Shell.Focus(f.parts[i+1])
	default:
		f.save()
	}
}

func (f *markForm) save() {
	p, err := f.player.take()
	if err == nil {
		err = f.mark(p)
	}
	if err != nil {
		f.complain(f.problem, err)
		for _, part := range f.parts {
			part.SelectAll()
		}
		return
	}
	f.turnToNext(p.ID)
}

func (f *markForm) mark(p tournament.Player) error {
	typed := make([]string, len(f.parts))
	for i, part := range f.parts {
		typed[i] = part.Text
	}
	parts, err := judging.ParseMark(typed)
	if err != nil {
		return err
	}
	m := judging.Mark{Category: f.category.ID, Player: p.ID, Judge: f.judge.Text, Parts: parts}
	return f.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Mark(ctx, m) })
}
