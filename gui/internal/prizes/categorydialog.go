package prizes

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

func (s *Screen) categoryItems() []*fyne.MenuItem {
	usual := func(name msg.Text, c judged.Category) *fyne.MenuItem {
		c.Name = inEventLanguage(s.Host, name)
		_, unknown := s.Snapshot.Judging.Category(c.Name)
		return host.Item(s.Text(name)+"…", unknown != nil, func() { s.askForCategory(c) })
	}
	return []*fyne.MenuItem{
		usual(msg.Key("prizes.category.painting"), judged.Category{Max: judging.DefaultMax}),
		usual(msg.Key("prizes.category.sporting"), judged.Category{Weights: []int{2, 1}, OpponentsOnly: true}),
		host.Item(s.Key("prizes.category.other"), true, func() { s.askForCategory(judged.Category{Max: judging.DefaultMax}) }),
		fyne.NewMenuItemSeparator(),
		host.Item(s.Key("setting.overall")+"…", len(s.results.Categories) > 0, s.askForOverall),
	}
}

// categoryForm asks what a category is.
type categoryForm struct {
	name, most, checklist, weights *ui.Entry
	byVotes                        *ui.Select[bool]
	opponents                      *ui.Select[bool]
}

func newCategoryForm(h *host.Host, c judged.Category, onKind func()) categoryForm {
	f := categoryForm{
		name: ui.NewEntry("", nil), most: ui.NewEntry("", nil).TypeOver(), checklist: ui.NewEntry(h.Key("prizes.checklist.example"), nil),
		weights:   ui.NewEntry("", nil).TypeOver(),
		opponents: ui.NewSelect([]ui.Option[bool]{{Label: h.Key("prizes.anybody")}, {Value: true, Label: h.Key("prizes.opponents")}}, nil),
		byVotes:   ui.NewSelect([]ui.Option[bool]{{Label: h.Key("prizes.by_marks")}, {Value: true, Label: h.Key("prizes.by_votes")}}, func(bool) { onKind() }),
	}
	var items, weights []string
	for _, item := range c.Checklist {
		items = append(items, fmt.Sprintf("%s %d", item.Name, item.Max))
	}
	for _, weight := range c.Weights {
		weights = append(weights, strconv.Itoa(weight))
	}
	f.name.SetText(c.Name)
	f.most.SetText(view.UnlessZero(c.Max))
	f.checklist.SetText(strings.Join(items, "; "))
	f.weights.SetText(cmp.Or(strings.Join(weights, ", "), "2, 1"))
	f.byVotes.SetValue(c.ByVotes())
	f.opponents.SetValue(c.OpponentsOnly)
	return f
}

// betweenItems finds a comma that was typed for a semicolon.
var betweenItems = regexp.MustCompile(`(\d)\s*,`)

// read lets a checklist decide the highest mark.
func (f categoryForm) read(id string) (c judged.Category, err error) {
	c.ID, c.Name = id, f.name.Text
	if f.byVotes.Value() {
		c.OpponentsOnly = f.opponents.Value()
		c.Weights, err = judging.ParseWeights(f.weights.Text)
		return c, err
	}
	c.Checklist, err = judging.ParseChecklist(strings.Split(betweenItems.ReplaceAllString(f.checklist.Text, "$1;"), ";"))
	if err == nil && len(c.Checklist) == 0 {
		c.Max, err = ui.ReadNumber(f.most)
	}
	return c, err
}

// askForCategory changes a category, or adds one if it has no id.
func (s *Screen) askForCategory(c judged.Category) {
	var showKind func()
	f := newCategoryForm(s.Host, c, func() { showKind() })
	marks := ui.Row(8, []ui.Span{ui.Fixed(110), ui.Rest}, ui.Labelled(s.Key("prizes.max"), f.most), ui.Labelled(s.Key("prizes.checklist"), f.checklist))
	votes := ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, ui.Labelled(s.Key("prizes.weights"), f.weights), ui.Labelled(s.Key("prizes.candidates"), f.opponents))
	save := func() error {
		described, err := f.read(c.ID)
		if err != nil {
			return err
		}
		change := (*desk.Desk).EditCategory
		if c.ID == "" {
			change = (*desk.Desk).AddCategory
		}
		if err := s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return change(d, ctx, described) }); err != nil {
			return err
		}
		saved, _ := s.Snapshot.Judging.Category(described.Name) // if it has gone again, the closing page opens
		s.open(saved.ID)
		return nil
	}
	dialog := s.Open(&host.Dialog{
		Title: s.Key("cli.column.category"), First: f.name, Width: 600, Actions: []host.Action{{Label: s.Key("dialog.save"), Run: save}},
		Body: ui.Stack(8, ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, ui.Labelled(s.Key("players.name"), f.name), ui.Labelled(s.Key("prizes.decided_by"), f.byVotes)),
			marks, votes, ui.NewParagraph(s.Key("prizes.category.advice"), ui.Quiet)),
	})
	showKind = func() {
		ui.SetVisible(marks, !f.byVotes.Value())
		ui.SetVisible(votes, f.byVotes.Value())
		dialog.Fit()
	}
	showKind()
}

// askForOverall starts from the plain sum, and has a menu of the names that the formula may use.
func (s *Screen) askForOverall() {
	names, formula := s.Snapshot.Judging.FormulaNames(), ui.NewEntry("", nil)
	formula.SetText(cmp.Or(s.Event.Settings().Values[judged.OverallID], strings.Join(names, " + ")))
	insert := ui.NewMenuButton(s.Key("prizes.overall.insert"), theme.MenuDropDownIcon(), func() (items []*fyne.MenuItem) {
		for _, name := range names {
			items = append(items, host.Item(actions.Short(name), true, func() {
				formula.SetText(strings.TrimPrefix(strings.TrimRight(formula.Text, " +")+" + "+name, " + "))
			}))
		}
		return items
	})
	s.Open(&host.Dialog{
		Title: s.Key("setting.overall"), First: formula, Width: 600,
		Body: ui.Stack(8, ui.Row(8, []ui.Span{ui.Rest}, formula, insert), ui.NewParagraph(s.Key("setting.overall.help"), ui.Quiet)),
		Actions: []host.Action{{Label: s.Key("dialog.save"), Run: func() error {
			err := s.Try(setOverall(formula.Text))
			if err == nil {
				s.open(judged.OverallID)
			}
			return err
		}}},
	})
}

func setOverall(formula string) host.Change {
	return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{judged.OverallID: formula})
	}
}
