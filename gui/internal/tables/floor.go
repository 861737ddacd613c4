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
	h := &floorView{Screen: s, verdict: newVerdict(), shortages: ui.NewLines("", ui.Caution, 2)}
	h.count = newField("", h.setCount, s.Focus)
	h.rounds = ui.NewSelect(nil, func(round int) {
		s.chosenRound = round
		s.Refresh()
		s.Focus()
	})
	h.printAll = ui.NewButton(s.Key("tables.print"), theme.DocumentPrintIcon(), func() {
		printing.Open(s.Host, pdf.TablePlans, pdf.Options{Round: s.chosenRound}, nil)
	})
	bar := ui.Row(8, []ui.Span{ui.Own, ui.Fixed(64), ui.Fixed(150), ui.Rest},
		ui.NewLabel(s.Key("setting.tables"), ui.Strong), h.count.entry, h.rounds, ui.Gap(0, 0),
		ui.NewButton(s.Key("tables.scenarios"), nil, s.chooseScenarios), ui.NewButton(s.Key("tables.pieces"), nil, s.countStock),
		ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), s.floorMenu), h.printAll)

	h.goTo = ui.NewEntry(s.Key("tables.go_to"), h.openTyped)
	h.goTo.OnEscape = s.Focus
	h.goTo.OnLeave = func() { h.goTo.SetText("") }
	h.next = ui.NewButton(s.Key("tables.next_flawed"), theme.NavigateNextIcon(), h.openFlawed).Flat()
	foot := ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Rest, ui.Fixed(130)}, h.verdict.content, h.next, ui.Gap(0, 0), h.goTo)

	h.grid = newGrid(h.fill, func(i int) { s.open(i + 1) }, func(digit rune) {
		s.Shell.Focus(h.goTo)
		h.goTo.TypedRune(digit)
	})
	h.empty = ui.NewEmpty(s.Key("tables.empty"), s.Key("tables.empty.advice"), ui.NewButton(s.Key("tables.load"), theme.FolderOpenIcon(), s.loadFloor))
	h.body = container.NewStack(h.grid)
	h.content = ui.Column(8, []ui.Span{ui.Own, ui.Own, ui.Rest}, bar, h.shortages, h.body, foot)
	return h
}

func (h *floorView) refresh() {
	h.layouts, h.flawed = h.Event.Layouts(h.round), nil
	for i, layout := range h.layouts {
		if layout.Scenario != "" && !view.Flaw(h.terrain().Review(layout)).IsZero() {
			h.flawed = append(h.flawed, i+1)
		}
	}
	h.count.entry.SetPlaceHolder(strconv.Itoa(len(h.layouts)))
	h.count.show(view.UnlessZero(h.Event.Settings().Tables))
	options := make([]ui.Option[int], h.Event.PlannedRounds())
	for i := range options {
		options[i] = ui.Option[int]{Value: i + 1, Label: h.View.RoundTitle(i + 1)}
	}
	h.rounds.SetChoices(options)
	h.rounds.SetValue(h.round)
	ui.SetVisible(h.rounds, h.Event.Settings().PerRound)
	ui.SetEnabled(h.printAll, len(h.layouts) > 0)
	h.shortages.SetText(strings.Join(h.View.Shortages(h.layouts), " "))

	summary := msg.Key("tables.checked").Count(len(h.layouts)).Int("Sound", len(h.layouts)-len(h.flawed))
	h.verdict.set(h.Text(summary), sound)
	if len(h.flawed) > 0 {
		h.verdict.set(h.Text(summary), doubtful)
	}
	ui.SetVisible(h.next, len(h.flawed) > 0)
	ui.SetVisible(h.verdict.content, len(h.layouts) > 0)
	ui.SetVisible(h.goTo, len(h.layouts) > 0)
	h.body.Objects[0] = h.grid
	if len(h.layouts) == 0 {
		h.body.Objects[0] = h.empty
	}
	h.grid.count = len(h.layouts)
	h.content.Refresh()
}

func (h *floorView) fill(t *tile, i int) {
	table := h.View.TableWith(i+1, h.layouts[i])
	t.flaw.set("", sound)
	if table.Scenario != "" {
		review := h.terrain().Review(table.Layout)
		t.flaw.set(h.Text(view.Flaw(review)), gradeOf(review))
	}
	t.set(h.View.TableTitle(i+1), view.Join(table.ScenarioName, table.DeploymentName), h.terrain().Plan(table.Layout))
}

func (h *floorView) setCount(typed string) bool {
	return h.attempt(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{"tables": typed})
	})
}

func (h *floorView) openTyped() {
	typed := strings.TrimSpace(h.goTo.Text)
	table, err := strconv.Atoi(typed)
	if err != nil {
		err = msg.Invalid(msg.Key("round.not_a_table").Str("Value", typed))
	} else {
		_, err = h.Event.LayoutAt(h.round, table)
	}
	if err == nil {
		h.open(table)
	} else if typed != "" {
		h.complain(err)
		h.goTo.SelectAll()
	}
}

// openFlawed opens the first table after the cursor that needs attention, starting again at the end.
func (h *floorView) openFlawed() {
	at, _ := slices.BinarySearch(h.flawed, h.grid.cursor+2)
	h.open(h.flawed[at%len(h.flawed)])
}
