package tables

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

const panelWidth = 316

// editor is one table: its plan, and beside that the piece in hand and the verdict on the layout.
type editor struct {
	*Screen
	content fyne.CanvasObject

	bar            *fyne.Container
	previous, next *ui.Button
	title          *ui.Text
	name           *field
	scenario       *ui.Select[rules.ScenarioID]
	deployment     *ui.Select[rules.Deployment]
	draw           *ui.Button
	undo, redo     *ui.Button

	board   *board
	hint    *ui.Text
	palette *palette
	piece   *piecePanel
	check   *checkPanel
}

func newEditor(s *Screen) *editor {
	e := &editor{Screen: s, board: newBoard(s.Printer), hint: ui.NewText("", ui.Caption)}
	e.palette, e.piece, e.check = newPalette(e), newPiecePanel(e), newCheckPanel(s.Printer, e.pick)
	e.board.onShow, e.board.onKey = e.showBoard, e.typedKey
	e.board.onMove = func(piece desk.Seen, to rules.Rect) { e.move(piece, to) }
	e.board.onRemove = func(piece desk.Seen) {
		e.attempt(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.RemovePiece(ctx, e.place(), piece)
		})
	}
	table := ui.NewCard(ui.Pad(6, 8, ui.Column(4, []ui.Span{ui.Rest}, e.board, e.hint, ui.NewRule(), e.palette.content)))
	panel := ui.Column(8, []ui.Span{ui.Own, ui.Rest}, e.piece.content, e.check.content)
	e.bar = e.newBar()
	e.content = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, e.bar, ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(panelWidth)}, table, panel))
	return e
}

func (e *editor) newBar() *fyne.Container {
	e.title = ui.NewLabel("", ui.Title)
	e.previous = ui.NewButton("", theme.NavigateBackIcon(), func() { e.step(-1) }).Flat()
	e.next = ui.NewButton("", theme.NavigateNextIcon(), func() { e.step(1) }).Flat()
	e.name = newField(e.Key("tables.name"), func(name string) bool {
		return e.attempt(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.NameTable(ctx, e.table, name) })
	}, e.Focus)
	e.scenario = ui.NewSelect(nil, func(id rules.ScenarioID) { e.choose(id, e.board.stored.Deployment) })
	e.deployment = ui.NewSelect(nil, func(d rules.Deployment) { e.choose(e.board.stored.Scenario, d) })
	e.draw = ui.NewButton(e.Key("tables.draw"), theme.ViewRefreshIcon(), func() { e.drawLayout("", "") })
	e.undo = ui.NewButton("", theme.ContentUndoIcon(), e.Undo).Flat()
	e.redo = ui.NewButton("", theme.ContentRedoIcon(), e.Redo).Flat()
	return ui.Row(6, []ui.Span{ui.Own, ui.Own, ui.Rest, ui.Fixed(160), ui.Fixed(130)},
		ui.NewButton(e.Key("tables.hall"), theme.GridIcon(), func() { e.open(0) }), ui.Row(2, nil, e.previous, e.title, e.next),
		e.name.entry, e.scenario, e.deployment, e.draw, ui.Row(0, nil, e.undo, e.redo),
		ui.NewMenuButton(e.Key("day.more"), theme.MenuDropDownIcon(), e.menu))
}

func (e *editor) place() desk.Place { return desk.Place{Round: e.round, Table: e.table} }

func (e *editor) refresh() {
	layout, _ := e.Event.LayoutAt(e.round, e.table) // CanLay has the same to say, and more
	locked := e.Event.CanLay(e.round, e.table)
	title := e.Text(msg.Key("report.table").Int("Table", e.table))
	if e.Event.Settings().PerRound {
		title = view.Join(title, e.Text(msg.Key("tables.in_round").Int("Round", e.round)))
	}
	e.title.SetText(title)
	e.name.show(e.Event.TableName(e.table))
	e.showChoices(layout)
	for w, enabled := range map[fyne.Disableable]bool{
		e.previous: e.table > 1, e.next: e.table < e.Event.TableCount(), e.undo: e.Snapshot.Undo.ID != 0, e.redo: e.Snapshot.Redo.ID != 0,
		e.scenario: locked == nil, e.draw: locked == nil, e.deployment: locked == nil && len(e.deployment.Options) > 1,
	} {
		ui.SetEnabled(w, enabled)
	}
	e.hint.Set(e.Key("tables.keys"), ui.Caption.Aligned(fyne.TextAlignCenter))
	if locked != nil {
		e.hint.Set(e.Error(locked), ui.Caution.Small().Aligned(fyne.TextAlignCenter))
	}
	e.palette.refresh(locked == nil)
	e.check.shortages = e.View.Shortages(e.Event.Layouts(e.round))
	e.board.set(e.terrain(), layout, locked != nil)
	e.bar.Refresh()
}

func (e *editor) showChoices(layout rules.Layout) {
	var scenarios []ui.Option[rules.ScenarioID]
	for _, s := range rules.ScenariosOf(e.Event.Rules()) {
		scenarios = append(scenarios, ui.Option[rules.ScenarioID]{Value: s.ID, Label: e.Text(s.Name)})
	}
	var deployments []ui.Option[rules.Deployment]
	for _, d := range e.Event.Scenario(layout.Scenario).Deployments {
		deployments = append(deployments, ui.Option[rules.Deployment]{Value: d, Label: e.Text(d.Name())})
	}
	e.scenario.SetChoices(scenarios)
	e.scenario.SetValue(layout.Scenario)
	e.deployment.SetChoices(deployments)
	e.deployment.SetValue(layout.Deployment)
}

func (e *editor) showBoard() {
	e.piece.show()
	e.check.show(e.board.review, e.board.plan.Placing)
}

// pick takes a piece in hand, and gives the keyboard to the plan.
func (e *editor) pick(piece int) {
	e.Focus()
	e.board.take(piece)
}

func (e *editor) move(piece desk.Seen, to rules.Rect) bool {
	return e.attempt(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.MovePiece(ctx, e.place(), piece, to)
	})
}

func (e *editor) typedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape:
		e.open(0)
	case key.Name == fyne.KeyPageUp:
		e.step(-1)
	case key.Name == fyne.KeyPageDown:
		e.step(1)
	case ui.IsEnter(key) && e.board.canChange():
		e.Shell.Focus(e.piece.fields[0].entry)
	}
}

func (e *editor) step(by int) {
	if table := e.table + by; table >= 1 && table <= e.Event.TableCount() {
		e.open(table)
	}
}

// choose draws the table again, unless the lists were only put back to what it has.
func (e *editor) choose(scenario rules.ScenarioID, deployment rules.Deployment) {
	switch stored := e.board.stored; {
	case scenario != stored.Scenario:
		e.drawLayout(scenario, "")
	case deployment != stored.Deployment:
		e.drawLayout("", deployment)
	}
}

func (e *editor) drawLayout(scenario rules.ScenarioID, deployment rules.Deployment) {
	place := e.place()
	e.board.take(nothing)
	e.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.DrawLayout(ctx, place, scenario, deployment)
	})
	e.refresh() // the lists go back if the change was refused, or waits for an answer
}
