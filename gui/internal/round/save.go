package round

import (
	"context"
	"maps"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// showScore brings both totals up to date with the form.
func (p *pane) showScore() {
	a := p.form.Assessment()
	outcome, tallies := p.Event.Worth(a.Score, a.Answers), view.ScoreOf(a, p.Printer).Tallies()
	for _, s := range rules.Seats() {
		verdict := ""
		if len(a.Problems) == 0 {
			verdict = p.Key("verdict." + string(outcome.Verdict(s)))
			if p.current.game.Slot == 0 {
				verdict += "\n" + p.Text(msg.Key("round.points").Count(outcome.Points[s]))
			}
		}
		tallies[s].VP = outcome.VP[s]
		p.totals[s].SetScore(tallies[s], verdict, verdict != "" && outcome.Won.Includes(s))
	}
	p.save.SetText(p.Key("round.save"))
	switch {
	case p.current.OutOfStep():
		p.message.Set(p.word("round.out_of_step"), ui.Strong.In(ui.Caution.Color).Small())
	case p.doubted() && !p.claimOn(p.current.game).Disputed():
		p.save.SetText(p.Key("doubt.confirm"))
		p.message.Set(strings.Join(append(p.Texts(a.Warnings), p.Key("doubt.hint")), " "), ui.Caution.Small())
	case len(a.Warnings) > 0:
		p.message.Set(view.Join(p.Texts(a.Warnings)...), ui.Caution.Small())
	case len(p.claimOn(p.current.game).Submissions) > 0:
		p.message.Set(p.Key("serving.has_report"), ui.Caution.Small())
	case p.current.game.Finished():
		p.message.Set(p.Key("round.has_result"), ui.Caution.Small())
	default:
		p.message.Set(p.Key("round.hint"), ui.Caption)
	}
}

func (p *pane) pressSave() {
	if p.form.Intercept != nil {
		p.form.Intercept(p.yesKey(), "")
	} else {
		p.form.Save()
	}
}

// submit saves a finished sheet. It asks first if that replaces a result, or if a key did not fit.
func (p *pane) submit() {
	e := p.current
	stored, err := p.Event.GameAt(e.game.Round, e.game.Table)
	unchanged := maps.Equal(p.form.Assessment().Answers, stored.Answers)
	switch {
	case err != nil || !stored.Finished():
		e.game.Answers = nil
		if e.OutOfStep() {
			p.ask(msg.Key("round.save_anyway").Int("Table", e.game.Table), p.Key("round.save"), p.record)
		} else {
			p.record()
		}
	case unchanged && p.claimOn(stored).Disputed(): // saving it again keeps it
		e.game = stored
		p.record()
	case unchanged && len(p.Event.Doubts(stored)) > 0:
		p.askToConfirm(stored)
	case unchanged:
		p.cancel()
	default:
		e.game = stored
		e.Rebase(stored.Answers)
		old := p.View.Game(stored)
		p.ask(msg.Key("round.replace").Str("A", old.A.Mark).Str("B", old.B.Mark), p.Key("dialog.replace"), p.record)
	}
}

func (p *pane) yesKey() rune { return ui.Initial(p.Key("round.yes")) }

// ask puts a question under the sheet. The answer is a letter: neither a stray Enter nor a sheet typed
// against the wrong table's number can give it.
func (p *pane) ask(question msg.Text, button string, yes func()) {
	p.message.Set(p.Text(p.Event.Worded(question).Str("Key", string(p.yesKey()))), ui.Strong.In(ui.Caution.Color))
	p.save.SetText(button)
	p.sheet.Refresh()
	p.form.Intercept = func(r rune, key fyne.KeyName) {
		if unicode.ToUpper(r) == p.yesKey() {
			yes()
		} else if key == fyne.KeyEscape {
			p.form.Intercept = nil
			p.showScore()
		}
	}
}

// record hands the sheet to the desk. If that fails, what is typed stays in the form.
func (p *pane) record() {
	e := p.current
	p.form.Intercept = nil
	err := p.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		receipt, err := d.EnterResult(ctx, e.game, tournament.Result{Answers: e.Answers()})
		if err == nil {
			delete(p.entries, e.game.Key())
			p.close()
		}
		return receipt, err
	})
	if err != nil && p.current != nil {
		p.message.Set(p.Error(err), ui.Mistake.Small())
		return
	}
	p.Fail(err)
	p.focus()
}
