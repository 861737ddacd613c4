package twilight

import (
	"context"
	"maps"
	"slices"

	"arbitro/gui/internal/printing"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/twilight/adjudication"
	"arbitro/rules"
	"arbitro/tournament"
)

// result returns what the screen would record.
func (s *eventScreen) result() (tournament.Result, error) {
	given := s.panel.drafts[finalTopic].Answers()
	maps.DeleteFunc(given, func(id rules.FieldID, _ string) bool { return !slices.Contains(adjudication.Details(), id) })
	return adjudication.Result(s.host.Event, s.game, s.panel.final(), given)
}

// recorded reports whether the table's result is the one on the screen.
func (s *eventScreen) recorded(r tournament.Result) bool {
	return r.Evidence == s.game.Evidence && maps.Equal(s.host.Event.Assess(s.game, r.Answers).Answers, s.game.Answers)
}

// record gives the table its result, and then calls done. It asks before it replaces another.
func (s *eventScreen) record(done func()) {
	if s.game.Table == 0 {
		s.Shell.Focus(s.table)
		s.Fail(msg.Invalid(msg.Raw(s.worded(msg.Key("twilight.screen.needs_table")))))
		return
	}
	if !s.complete() {
		return
	}
	result, err := s.result()
	s.Fail(err)
	if err != nil {
		return
	}
	seen, influence := s.game, s.view.board
	save := func() {
		s.host.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.EnterResult(ctx, seen, result) })
		if s.recorded(result) {
			s.kept = influence
			s.Focus()
			done()
		}
	}
	switch old := s.host.View.Game(seen); {
	case s.recorded(result):
		done()
	case seen.Finished():
		has := msg.Key("twilight.screen.has_result").Str("A", old.A.Player).Str("MarkA", old.A.Mark).Str("B", old.B.Player).Str("MarkB", old.B.Mark)
		s.Confirm(s.worded(msg.Key("twilight.screen.replace").Int("Table", seen.Table)), []string{s.Text(has), old.Ending}, s.Key("dialog.replace"), save)
	default:
		save()
	}
}

// printShown prints the board on the screen. It bears the players' names only once it is their result.
func (s *eventScreen) printShown() {
	if s.game.Evidence != "" {
		if result, err := s.result(); err == nil && s.recorded(result) {
			s.printKept()
			return
		}
	}
	s.printAlone()
}

func (s *eventScreen) printKept() {
	sheet, err := adjudication.SheetOf(s.host.Event, s.game)
	s.Fail(err)
	if err == nil {
		name := s.worded(msg.Key("twilight.screen.file").Int("Round", s.game.Round).Int("Table", s.game.Table))
		s.print(printing.Path(s.host, name), sheet, "")
	}
}
