package tables

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
)

// floorView shows every table, and holds what concerns them all.
type floorView struct {
	*Screen
	content *fyne.Container

	count    *field
	rounds   *ui.Select[int]
	printAll *ui.Button
	grid     *grid
	body     *fyne.Container
	empty    fyne.CanvasObject

	verdict   *verdict
	next      *ui.Button
	goTo      *ui.Entry
	shortages *ui.Text

	layouts []rules.Layout
	flawed  []int // tables
}

func newFloorView(s *Screen) *floorView {
	f := &floorView{Screen: s, verdict: newVerdict(), shortages: ui.NewLines("", ui.Caution, 2)}
	f.count = newField("", f.setCount, s.Focus)
	f.rounds = ui.NewSelect(nil, func(round int) {
		s.chosenRound = round
		s.Refresh()
		s.Focus()
	})
	f.printAll = ui.NewButton(s.Key("tables.print"), theme.DocumentPrintIcon(), func() {
		printing.Open(s.Host, pdf.TablePlans, pdf.Options{Round: s.chosenRound}, nil)
	})
	bar := ui.Row(8, []ui.Span{ui.Own, ui.Fixed(64), ui.Fixed(150), ui.Rest},
		ui.NewLabel(s.Key("setting.tables"), ui.Strong), f.count.entry, f.rounds, ui.Gap(0, 0),
		ui.NewButton(s.Key("tables.scenarios"), nil, s.chooseScenarios), ui.NewButton(s.Key("tables.pieces"), nil, s.countStock),
		ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), s.floorMenu), f.printAll)

	f.goTo = ui.NewEntry(s.Key("tables.go_to"), f.openTyped)
	f.goTo.OnEscape = s.Focus
	f.goTo.OnLeave = func() { f.goTo.SetText("") }
	f.next = ui.NewButton(s.Key("tables.next_flawed"), theme.NavigateNextIcon(), f.openFlawed).Flat()
	foot := ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Rest, ui.Fixed(130)}, f.verdict.content, f.next, ui.Gap(0, 0), f.goTo)

	f.grid = newGrid(f.fill, func(i int) { s.open(i + 1) }, func(digit rune) {
		s.Shell.Focus(f.goTo)
		f.goTo.TypedRune(digit)
	})
	f.empty = ui.NewEmpty(s.Key("tables.empty"), s.Key("tables.empty.advice"), ui.NewButton(s.Key("tables.load"), theme.FolderOpenIcon(), s.loadFloor))
	f.body = container.NewStack(f.grid)
	f.content = ui.Column(8, []ui.Span{ui.Own, ui.Own, ui.Rest}, bar, f.shortages, f.body, foot)
	return f
}

func (f *floorView) refresh() {
	f.layouts, f.flawed = f.Event.Layouts(f.round), nil
	for i, layout := range f.layouts {
		if layout.Scenario != "" && !view.Flaw(f.terrain().Review(layout)).IsZero() {
			f.flawed = append(f.flawed, i+1)
		}
	}
	f.count.entry.SetPlaceHolder(strconv.Itoa(len(f.layouts)))
	f.count.show(view.UnlessZero(f.Event.Settings().Tables))
	options := make([]ui.Option[int], f.Event.PlannedRounds())
	for i := range options {
		options[i] = ui.Option[int]{Value: i + 1, Label: f.View.RoundTitle(i + 1)}
	}
	f.rounds.SetChoices(options)
	f.rounds.SetValue(f.round)
	ui.SetVisible(f.rounds, f.Event.Settings().PerRound)
	ui.SetEnabled(f.printAll, len(f.layouts) > 0)
	f.shortages.SetText(strings.Join(f.View.Shortages(f.layouts), " "))

	summary := msg.Key("tables.checked").Count(len(f.layouts)).Int("Sound", len(f.layouts)-len(f.flawed))
	f.verdict.set(f.Text(summary), sound)
	if len(f.flawed) > 0 {
		f.verdict.set(f.Text(summary), doubtful)
	}
	ui.SetVisible(f.next, len(f.flawed) > 0)
	ui.SetVisible(f.verdict.content, len(f.layouts) > 0)
	ui.SetVisible(f.goTo, len(f.layouts) > 0)
	f.body.Objects[0] = f.grid
	if len(f.layouts) == 0 {
		f.body.Objects[0] = f.empty
	}
	f.grid.count = len(f.layouts)
	f.content.Refresh()
}

func (f *floorView) fill(t *tile, i int) {
	table := f.View.TableWith(i+1, f.layouts[i])
	t.flaw.set("", sound)
	if table.Scenario != "" {
		review := f.terrain().Review(table.Layout)
		t.flaw.set(f.Text(view.Flaw(review)), gradeOf(review))
	}
	t.set(f.View.TableTitle(i+1), view.Join(table.ScenarioName, table.DeploymentName), f.terrain().Plan(table.Layout))
}

func (f *floorView) setCount(typed string) bool {
	return f.attempt(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{"tables": typed})
	})
}

func (f *floorView) openTyped() {
	typed := strings.TrimSpace(f.goTo.Text)
	table, err := strconv.Atoi(typed)
	if err != nil {
		err = msg.Invalid(msg.Key("round.not_a_table").Str("Value", typed))
	} else {
		_, err = f.Event.LayoutAt(f.round, table)
	}
	if err == nil {
		f.open(table)
	} else if typed != "" {
		f.complain(err)
		f.goTo.SelectAll()
	}
}

// openFlawed opens the first table after the cursor that needs attention, starting again at the end.
func (f *floorView) openFlawed() {
	at, _ := slices.BinarySearch(f.flawed, f.grid.cursor+2)
	f.open(f.flawed[at%len(f.flawed)])
}
