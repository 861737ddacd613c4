package tables

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/arrange"
	"arbitro/internal/desk"
	"arbitro/internal/drawing"
	"arbitro/internal/floorfile"
	"arbitro/internal/msg"
)

func (s *Screen) floorMenu() []*fyne.MenuItem {
	laid := s.Event.TableCount() > 0
	return []*fyne.MenuItem{
		host.Item(s.Key("tables.draw_all"), laid, s.drawFloor),
		fyne.NewMenuItemSeparator(),
		host.Item(s.Key("tables.save"), laid, s.saveFloor),
		host.Item(s.Key("tables.load"), true, s.loadFloor),
	}
}

func (s *Screen) folder() string { return filepath.Dir(s.Desk.Path()) }

func (s *Screen) drawFloor() {
	round := s.round
	s.DoLong(msg.Key("tables.drawing"), func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.DrawFloor(ctx, round) }, nil)
}

func (s *Screen) saved(path string, err error) {
	s.Fail(err)
	if err == nil {
		s.AnnounceSaved(path, nil)
	}
}

func (s *Screen) saveFloor() {
	s.AskWhereToSave(s.Key("tables.save.title"), s.Beside(floorfile.Extension), func(path string) { s.saved(path, floorfile.WriteFloor(path, s.Event)) })
}

func (s *Screen) loadFloor() {
	s.AskFile(s.Key("tables.load.title"), s.folder(), []string{floorfile.Extension}, func(path string) {
		s.DoLong(msg.Key("tables.drawing"), func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			floor, err := floorfile.ReadFloor(path)
			if err != nil {
				return desk.Receipt{}, err
			}
			return d.LoadFloor(ctx, filepath.Base(path), floor)
		}, nil)
	})
}

func (e *editor) menu() []*fyne.MenuItem {
	place, title := e.place(), e.View.TableTitle(e.table)
	items := []*fyne.MenuItem{
		host.Item(e.Key("tables.copy"), e.Event.TableCount() > 1, e.copyLayout),
		host.Item(e.Key("tables.picture"), true, func() {
			svg := drawing.Of(e.board.plan, e.Printer, drawing.Options{Measures: true}).SVG(title)
			suggested := filepath.Join(e.folder(), host.FileName(title)+".svg")
			e.AskWhereToSave(title, suggested, func(path string) { e.saved(path, floorfile.WriteSVG(path, svg)) })
		}),
	}
	if turn := e.board.plan.Turn; !turn.IsZero() {
		items = append(items, host.Item(e.Text(turn), !e.board.locked, func() {
			e.pick(nothing)
			e.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.TurnLayout(ctx, place) })
		}))
	}
	return items
}

func (e *editor) copyLayout() {
	place, list := e.place(), ui.NewEntry("2, 5-8", nil)
	var alike []string
	for i, layout := range e.Event.Layouts(e.round) {
		if layout.Scenario == e.board.stored.Scenario && i+1 != e.table {
			alike = append(alike, strconv.Itoa(i+1))
		}
	}
	list.SetText(strings.Join(alike, ", "))
	e.Open(&host.Dialog{
		Title: e.Text(msg.Key("tables.copy.title").Int("Table", e.table)), First: list,
		Body: ui.Stack(8, ui.NewParagraph(e.Key("tables.copy.advice"), ui.Quiet), list),
		Actions: []host.Action{{Label: e.Key("tables.copy.do"), Run: func() error {
			to, err := arrange.Tables(list.Text, e.Event.TableCount())
			if err != nil {
				return err
			}
			return e.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.CopyLayout(ctx, place, to) })
		}}},
	})
	list.SelectAll()
}
