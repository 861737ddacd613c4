package settings

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/gameform"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/gamefile"
	"arbitro/internal/games"
	"arbitro/rules"
)

// card is a heading and a line of advice, with buttons beside them.
func card(title *ui.Text, advice string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	words := ui.Stack(0, title, ui.NewParagraph(advice, ui.Caption))
	return ui.NewCard(ui.Pad(12, 16, ui.Row(20, []ui.Span{ui.Rest}, words, ui.Middle(ui.Row(8, nil, buttons...)))))
}

// gameCard is for an event whose game comes from a file.
func (s *Screen) gameCard() fyne.CanvasObject {
	return card(s.gameName, s.Key("game.card.advice"),
		ui.NewButton(s.Key("game.change"), nil, s.changeGame),
		ui.NewButton(s.Key("game.replace"), nil, s.replaceGame),
		ui.NewButton(s.Key("game.save"), nil, s.saveGame))
}

// tablesCard is for a game without terrain, which has no Tables screen on which to name them.
func (s *Screen) tablesCard() fyne.CanvasObject {
	return card(ui.NewText(s.Key("game.tables_card"), ui.Title), s.Key("game.tables_card.advice"),
		ui.NewButton(s.Key("game.name_table"), nil, func() { actions.NameTable(s.Host, 1) }))
}

func replacing(game rules.Game) host.Change {
	return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.ReplaceGame(ctx, game) }
}

func (s *Screen) changeGame() {
	outline, err := gamefile.OutlineOf(s.Event.Game().File)
	if err != nil {
		s.Fail(err)
		return
	}
	gameform.Open(s.Shell, outline, func(game rules.Game) error { return s.Try(replacing(game)) })
}

func (s *Screen) replaceGame() {
	s.AskFile(s.Key("gameform.open.title"), filepath.Dir(s.Desk.Path()), []string{gamefile.Extension}, func(path string) {
		game, err := games.Open(path)
		if err == nil {
			err = s.Try(replacing(game))
		}
		s.Fail(err)
	})
}

func (s *Screen) saveGame() {
	file := s.Event.Game().File
	s.AskWhereToSave(s.Key("gameform.open.title"), s.Beside(gamefile.Extension), func(path string) {
		if err := gamefile.Save(path, file, true); err != nil {
			s.Fail(err)
			return
		}
		s.AnnounceSaved(path, nil)
	})
}
