package seasons

import (
	"context"
	"path/filepath"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Events is the screen with the season's events.
type Events struct {
	*Host
	content, empty fyne.CanvasObject

	list     *ui.FigureGrid
	file     *ui.Text
	actions  []*ui.Button // for the selected event
	selected season.EventID
}

// NewEvents returns the Events screen.
func NewEvents(h *Host) *Events {
	s := &Events{Host: h, list: ui.NewFigureGrid(), file: ui.NewText("", ui.Caption)}
	s.list.OnSelect = func(row int) {
		s.selected = season.EventID(s.list.KeyAt(row))
		s.offer()
	}
	edit := func(e season.Event) { h.editEvent(e, "") }
	s.list.OnOpen = func(int) { edit(h.Snapshot.Event(s.selected)) }
	foot := ui.Row(8, []ui.Span{ui.Rest}, s.file)
	action := func(key string, icon fyne.Resource, run func(season.Event)) {
		button := ui.NewButton(h.Key(key), icon, func() { run(h.Snapshot.Event(s.selected)) })
		s.actions = append(s.actions, button)
		foot.Add(button)
	}
	action("season.edit", theme.DocumentCreateIcon(), edit)
	action("season.find_file", theme.FolderOpenIcon(), h.findFile)
	action("season.remove", theme.DeleteIcon(), h.remove)
	s.empty = ui.NewEmpty(h.Key("season.empty"), h.Key("season.empty.advice"))
	bar := ui.Row(8, []ui.Span{ui.Rest}, ui.NewText(h.Key("season.column.events"), ui.Title),
		ui.NewButton(h.Key("season.refresh"), theme.ViewRefreshIcon(), h.RefreshAll))
	s.content = ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, container.NewStack(s.list.Framed(), s.empty), foot)
	return s
}

// Content implements host.Screen.
func (s *Events) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Events) Focus() { s.Shell.Focus(s.list.Grid) }

// Refresh implements host.Screen.
func (s *Events) Refresh() {
	events := s.Events()
	ui.SetVisible(s.empty, len(events.Rows) == 0)
	s.list.SetTable(s.View.EventsTable(events), "", int(s.selected))
	s.offer()
}

func (s *Events) offer() {
	s.file.SetText("")
	if path := s.Desk.FileOf(s.Snapshot.Event(s.selected)); path != "" {
		s.file.SetText(s.Text(msg.Key("season.copied_from").Str("Name", filepath.Base(path)).Str("Folder", filepath.Base(filepath.Dir(path)))))
	}
	for _, button := range s.actions {
		ui.SetEnabled(button, s.list.Selected() >= 0)
	}
}

func (h *Host) remove(e season.Event) {
	h.Confirm(h.Key("dialog.sure"), []string{h.Text(msg.Key("season.remove.effect").Str("Name", e.Name))}, h.Key("season.remove"), func() {
		h.Fail(h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) { return d.Remove(ctx, e) }))
	})
}

func (h *Host) findFile(e season.Event) {
	h.askForSource(e.Name, func(path string) {
		h.doLong(msg.Key("season.reading"), func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
			return d.RefreshFrom(ctx, e, path)
		}, nil)
	})
}

// editEvent asks for an event's terms. It is given the label of the button that changes nothing.
func (h *Host) editEvent(e season.Event, dismiss string) {
	entry := func(text string) *ui.Entry {
		input := ui.NewEntry("", nil).TypeOver()
		input.SetText(text)
		return input
	}
	name, date, weight := entry(e.Name), ui.NewDateInput(h.Printer, nil), entry(h.Decimal(e.Weight, 6))
	date.SetDay(tournament.Day(e.Date).Time())
	players, rounds := entry(strconv.Itoa(e.Players)), entry(view.UnlessZero(e.Rounds))
	body := ui.Stack(8, ui.Labelled(h.Key("setting.name"), name),
		halves(ui.Labelled(h.Key("setting.date"), date.Content), ui.Labelled(h.Key("season.column.weight"), weight)))
	if e.IsTable() {
		body.Add(halves(ui.Labelled(h.Key("season.column.players"), players), ui.Labelled(h.Key("setting.rounds"), rounds)))
	}
	body.Add(ui.NewParagraph(h.Key("season.weight.advice"), ui.Caption))
	save := func() (err error) {
		terms := season.Terms{Name: name.Text}
		terms.Date, err = date.Value()
		if err != nil {
			return err
		}
		terms.Weight, err = season.ReadWeight(weight.Text)
		if err != nil {
			return err
		}
		terms.Players, err = ui.ReadNumber(players)
		if err != nil {
			return err
		}
		terms.Rounds, err = ui.ReadNumber(rounds)
		if err != nil {
			return err
		}
		return h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) { return d.SetTerms(ctx, e, terms) })
	}
	h.Open(&host.Dialog{Title: e.Name, Body: body, First: name, Dismiss: dismiss, Actions: []host.Action{{Label: h.Key("dialog.save"), Run: save}}})
}

func halves(left, right fyne.CanvasObject) *fyne.Container {
	return ui.Row(12, []ui.Span{ui.Rest, ui.Rest}, left, right)
}
