package desk

import (
	"context"
	"maps"
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// EnterResult is EnterResultAsShown for a front end that shows the desk's latest snapshot.
func (d *Desk) EnterResult(ctx context.Context, seen tournament.Game, result tournament.Result) (Receipt, error) {
	return d.EnterResultAsShown(ctx, hall.TermsOf(d.Event(), seen), seen, result)
}

// EnterResultAsShown gives a game its result, in place of any that it had. It is refused if the table no
// longer has the game that was seen, if somebody has given it another result since, or if its sheet is
// no longer on the terms that were shown. Entering the result that stands settles a dispute of it.
func (d *Desk) EnterResultAsShown(ctx context.Context, terms hall.Terms, seen tournament.Game, result tournament.Result) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		old, err := e.sameGame(seen)
		if err != nil {
			return err
		}
		asSeen, unchanged := maps.Equal(old.Answers, seen.Answers), old.Finished() && maps.Equal(old.Answers, e.Assess(old, result.Answers).Answers)
		switch {
		case unchanged && !asSeen: // it was sent twice
		case !asSeen:
			return msg.Conflict(msg.Key("change.result_meanwhile").Int("Table", seen.Table))
		case terms != hall.TermsOf(e.Event, old):
			return hall.TermsChanged(old)
		}
		if err := e.record(old, result); err != nil || !asSeen {
			return err
		}
		claim := d.Snapshot().Hall.ClaimOn(e.before, old)
		if unchanged && claim.Disputed() {
			e.dismiss(claim)
			return nil
		}
		e.Warnings = append(e.Warnings, e.overruled(claim, e.Assess(old, result.Answers).Answers)...)
		return nil
	})
}

// record gives a game a result, and words the change.
func (e *edit) record(old tournament.Game, result tournament.Result) error {
	warnings, err := e.Record(old.Round, old.Table, result)
	if err != nil {
		return err
	}
	if err := e.dateResults(); err != nil {
		return err
	}
	text := msg.Key("log.result")
	if old.Finished() {
		text = msg.Key("log.result_corrected")
	}
	g, err := e.GameAt(old.Round, old.Table)
	e.Text, e.Warnings = e.aboutGame(text, g).With("Result", e.score(g)), slices.Concat(e.Warnings, warnings, assumed(e.Form(g), g.Answers))
	return err
}

// assumed names each default that a result hangs on and that nobody has confirmed, such as the size
// of an army that retreats.
func assumed(form rules.Form, answers rules.Answers) (warnings []msg.Text) {
	for _, section := range form.Sections {
		for _, f := range section.Fields {
			if f.Unconfirmed(answers) {
				warnings = append(warnings, msg.Key("change.assumed").With("Field", section.Title).With("Label", f.Label).Str("Value", f.Default))
			}
		}
	}
	return warnings
}

// ClearResult takes a game's result away.
func (d *Desk) ClearResult(ctx context.Context, seen tournament.Game) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		g, err := e.sameResult(seen)
		if err != nil {
			return err
		}
		e.Text = e.aboutGame(msg.Key("log.result_cleared"), g)
		return e.ClearResult(g.Round, g.Table)
	})
}

// ImportResults records a list of results and the decisions that go with them, or none of it.
func (d *Desk) ImportResults(ctx context.Context, entries []tournament.Entry, decisions ...listfile.Decision) (Receipt, error) {
	return d.change(ctx, func(e *edit) (err error) {
		e.Text = msg.Key("log.results_imported").Count(len(entries))
		e.Warnings, err = e.Import(entries)
		if err != nil {
			return err
		}
		if err := e.dateResults(); err != nil {
			return err
		}
		if _, err := listfile.Decide(e.Event, decisions); err != nil {
			return err
		}
		for _, claim := range d.Snapshot().Claims() {
			if g, _ := e.GameAt(claim.Game.Round, claim.Game.Table); !maps.Equal(g.Answers, claim.Game.Answers) {
				e.Warnings = append(e.Warnings, e.overruled(claim, g.Answers)...)
			}
		}
		return nil
	})
}

// sameGame returns the game that is now at a seen game's table, if answers meant for the one would
// mean the same for the other.
func (e *edit) sameGame(seen tournament.Game) (tournament.Game, error) {
	g, err := e.GameAt(seen.Round, seen.Table)
	if err == nil && !g.SameMeeting(seen) {
		err = msg.Conflict(msg.Key("change.game_changed").Int("Table", seen.Table))
	}
	return g, err
}

// sameResult is sameGame for a change that was decided on the game's result, or on its having none.
func (e *edit) sameResult(seen tournament.Game) (tournament.Game, error) {
	g, err := e.sameGame(seen)
	if err == nil && !maps.Equal(g.Answers, seen.Answers) {
		err = stale()
	}
	return g, err
}

func (e *edit) aboutGame(text msg.Text, g tournament.Game) msg.Text {
	return text.Int("Round", g.Round).Int("Table", g.Table)
}

// score words a result: "Alfa Sample 17–15 Bravo Sample".
func (e *edit) score(g tournament.Game) msg.Text {
	o := e.Outcome(g)
	text := msg.Key("log.score")
	if !o.Remark.IsZero() {
		text = msg.Key("log.score_remark").With("Remark", o.Remark)
	}
	if winner, won := o.Named.Seat(); won && !o.Telling() && !o.Remark.IsZero() {
		return msg.Key("log.score_named").With("Winner", e.name(g.Seats[winner].Player)).
			With("Loser", e.name(g.Seats[winner.Other()].Player)).With("Remark", o.Remark)
	}
	if o.Remark.IsZero() && !o.Telling() {
		text = msg.Key("log.score_remark").With("Remark", verdictText(e.Event, g, o))
	}
	return text.With("A", e.name(g.Seats[rules.A].Player)).Int("VPA", o.VP[rules.A]).
		With("B", e.name(g.Seats[rules.B].Player)).Int("VPB", o.VP[rules.B])
}
