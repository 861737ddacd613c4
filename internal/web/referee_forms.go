package web

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// What a referee's form carries of the game as it was shown, so that the desk can refuse a result
// for a table that has changed since.
const (
	fieldMeeting = "_meeting"
	fieldSeen    = "_seen"
)

// asSeen returns the fields that name a game, with the result that it was shown to have.
func (r *referee) asSeen(g tournament.Game, result rules.Answers) url.Values {
	seen := url.Values{}
	for id, answer := range result {
		seen.Set(string(id), answer)
	}
	return url.Values{fieldMeeting: {fmt.Sprint(hall.MeetingOf(r.snapshot.Event, g))}, fieldSeen: {seen.Encode()}}
}

// postedGame returns the game that a form is about, as it is and as the form showed it.
func (r *referee) postedGame() (g, seen tournament.Game, err error) {
	g, err = r.gameInPath(r.snapshot.Event)
	if err == nil && r.PostFormValue(fieldMeeting) != r.asSeen(g, nil).Get(fieldMeeting) {
		err = msg.Conflict(msg.Key("change.game_changed").Int("Table", g.Table))
	}
	result, _ := url.ParseQuery(r.PostFormValue(fieldSeen)) // nonsense matches no result
	seen = g
	seen.Answers = answersIn(result)
	return g, seen, err
}

func (r *referee) fill(g tournament.Game, before, answers rules.Answers, insisted bool) sheetView {
	model := r.sheet(g, answers, insisted)
	model.Back, model.Draft = r.Path(), "referee "+model.Draft
	maps.Copy(model.Hidden, r.asSeen(g, before))
	model.Doubted = r.asSeen(g, g.Answers)
	if claim := r.snapshot.Hall.ClaimOn(r.snapshot.Event, g); claim.Fate() != hall.Unheard {
		model.Claim = new(claimLineOf(r.private(), claim))
	}
	return model
}

func (r *referee) form() error {
	g, err := r.gameInPath(r.snapshot.Event)
	if err != nil {
		return err
	}
	return show(r.visit, http.StatusOK, "sheet", r.fill(g, g.Answers, g.Answers, false))
}

func (r *referee) send() error {
	g, seen, err := r.postedGame()
	if err != nil {
		return err
	}
	terms := cmp.Or(hall.Terms(r.PostFormValue(fieldTerms)), hall.TermsOf(r.snapshot.Event, g))
	fill := func(answers rules.Answers, insisted bool) sheetView {
		return r.fill(g, seen.Answers, answers, insisted)
	}
	return r.submit(fill, func(answers rules.Answers) (string, error) {
		next, err := r.carryOut(hall.MeetingOf(r.snapshot.Event, g), func(ctx context.Context) (desk.Receipt, error) {
			return r.desk.EnterResultAsShown(ctx, terms, seen, tournament.Result{Answers: answers})
		})
		if msg.CodeOf(err) == msg.CodeConflict {
			seen = g // the referee is now shown the other result, and may replace it knowingly
		}
		return next, err
	})
}

// decide accepts one of a table's submissions, or with none named sets them all aside.
func (r *referee) decide() error {
	latest, chosen := number(r.PostFormValue("latest")), number(r.PostFormValue("report"))
	submission, _ := r.snapshot.Hall.Submission(latest) // the desk refuses one that is not there
	return r.conclude(r.carryOut(submission.Meeting, func(ctx context.Context) (desk.Receipt, error) {
		if chosen == 0 {
			return r.desk.Dismiss(ctx, latest)
		}
		return r.desk.AcceptAsShown(ctx, hall.Terms(r.PostFormValue(fieldTerms)), latest, chosen)
	}))
}

// confirm lets a score stand that the rules doubt.
func (r *referee) confirm() error { return r.changeResult(r.desk.ConfirmResult) }

// clear takes a game's result away, as when it was entered for the wrong table.
func (r *referee) clear() error { return r.changeResult(r.desk.ClearResult) }

// changeResult does something to a game's result, as the form showed it.
func (r *referee) changeResult(change func(context.Context, tournament.Game) (desk.Receipt, error)) error {
	g, seen, err := r.postedGame()
	if err != nil {
		return err
	}
	return r.conclude(r.carryOut(hall.MeetingOf(r.snapshot.Event, g), func(ctx context.Context) (desk.Receipt, error) {
		return change(ctx, seen)
	}))
}

// conclude goes on to the next page, or says why nothing was done.
func (r *referee) conclude(next string, err error) error {
	if err == nil {
		return r.redirect(next)
	}
	status, text := explain(err)
	return show(r.visit, status, "notice", r.notice(r.say.Key("dialog.not_done"), text))
}
