package tables

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
)

// thousandTables shows the screen by itself. The benchmarks change nothing, so it needs no frame, and
// they leave out the graphics card's part.
func thousandTables(b *testing.B) *Screen {
	b.Helper()
	plan := sample.Plan{Game: "operation-ww2", Seed: 1, Players: 2000, Rounds: 3, Language: i18n.English}
	d, err := sample.Create(b.Context(), filepath.Join(b.TempDir(), "hall.arbitro"), desk.Window, plan)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = d.Close() })
	app := test.NewTempApp(b)
	app.Settings().SetTheme(appearance.Theme(appearance.Light))
	window := app.NewWindow("")
	s := New(host.New(host.NewShell(app, window, i18n.For(i18n.English), nil), nil, d))
	window.SetContent(s.Content())
	window.Resize(fyne.NewSize(1108, 610))
	s.Refresh()
	b.ReportAllocs()
	return s
}

func BenchmarkShowAHallOf1000Tables(b *testing.B) {
	s := thousandTables(b)
	for b.Loop() {
		s.Refresh()
	}
}

func BenchmarkScrollTheHallByARow(b *testing.B) {
	g := thousandTables(b).floor.grid
	columns, _ := g.shape()
	for b.Loop() {
		g.moveTo((g.cursor + columns) % g.count)
	}
}

func BenchmarkDragAPieceByAStep(b *testing.B) {
	s := thousandTables(b)
	s.open(2)
	board := s.editor.board
	board.take(0)
	to := board.seen().Rect
	for b.Loop() {
		to.X = float64((int(to.X) + 1) % 160)
		board.carry(to)
	}
}
