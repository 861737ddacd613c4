package web

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// What a referee's form carries of the game as it was shown, so that the desk can refuse a result
// for a table that has changed since.
const (
	fieldMeeting = "_meeting"
	fieldSeen    = "_seen"
)

// referee is a visit by somebody who holds a referee's link.
type referee struct {
	*visit
	hall.Referee
	desk *desk.Desk // which logs changes under the referee's name
}

func withReferee(serve func(*referee) error) func(*visit) error {
	return func(v *visit) error {
		// A link that another process has just revoked must change nothing more.
		if v.Method == http.MethodPost {
			if err := v.server.change(v.Context(), v.server.desk.Refresh); err != nil {
				return err
			}
		}
		who, err := unlock(v, func(s *desk.Snapshot, secret string) (hall.Referee, error) { return s.Hall.RefereeFor(secret) })
		if err != nil {
			return err
		}
		return serve(&referee{v, who, v.server.desk.As(desk.Referee, who.Name)})
	}
}

type refereeView struct {
	frame
	Name, Home string
	Claims     []claimLine
	Round      view.Round
	Progress   string
	Rounds     []int
	Done       *view.Game // the table that was just dealt with
}

type claimLine struct {
	view.Claim
	Latest int
}

// tables lists what waits for a decision, and then the round's games.
func (r *referee) tables() (err error) {
	presenter, event := r.private(), r.snapshot.Event
	model := refereeView{frame: r.privateFrame(r.say.Key("via.referee"), everything), Name: r.Name, Home: r.Path(), Rounds: upTo(event.LastRound())}
	for _, claim := range r.snapshot.Claims() {
		model.Claims = append(model.Claims, claimLine{presenter.Claim(claim), claim.Latest()})
	}
	if round := r.round(event.LastRound()); event.LastRound() > 0 {
		model.Round, err = presenter.Round(round)
		if err != nil {
			return err
		}
		model.Progress = presenter.Progress(model.Round.Round)
		if g, err := event.GameAt(round, number(r.URL.Query().Get("done"))); err == nil {
			model.Done = new(presenter.Game(g))
		}
	}
	return show(r.visit, http.StatusOK, "referee", model)
}

// after returns the list of tables, with a word on the one that was just dealt with.
func (r *referee) after(round, table int) string {
	if round == r.snapshot.Event.LastRound() {
		return fmt.Sprintf("%s?done=%d", r.Path(), table)
	}
	return fmt.Sprintf("%s?round=%d&done=%d", r.Path(), round, table)
}

func (r *referee) meeting(g tournament.Game) string {
	return fmt.Sprint(hall.MeetingOf(r.snapshot.Event, g))
}

func (r *referee) fill(g tournament.Game, before, answers rules.Answers, insisted bool) sheetView {
	seen := url.Values{}
	for id, answer := range before {
		seen.Set(string(id), answer)
	}
	model := r.sheet(g, answers, insisted)
	model.Back, model.Hidden = r.Path(), url.Values{fieldMeeting: {r.meeting(g)}, fieldSeen: {seen.Encode()}}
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
	g, err := r.gameInPath(r.snapshot.Event)
	if err != nil {
		return err
	}
	if r.PostFormValue(fieldMeeting) != r.meeting(g) {
		return msg.Conflict(msg.Key("change.game_changed").Int("Table", g.Table))
	}
	before, _ := url.ParseQuery(r.PostFormValue(fieldSeen)) // nonsense matches no result
	seen := g
	seen.Answers = answersIn(before)
	fill := func(answers rules.Answers, insisted bool) sheetView {
		return r.fill(g, seen.Answers, answers, insisted)
	}
	return r.submit(fill, func(answers rules.Answers) (string, error) {
		err := r.server.change(r.Context(), func(ctx context.Context) error {
			_, err := r.desk.EnterResult(ctx, seen, tournament.Result{Answers: answers})
			return err
		})
		if msg.CodeOf(err) == msg.CodeConflict {
			seen = g // the referee is now shown the other result, and may replace it knowingly
		}
		return r.after(g.Round, g.Table), err
	})
}

// decide accepts one of a table's reports, or with none named sets them all aside.
func (r *referee) decide() error {
	latest, chosen := number(r.PostFormValue("latest")), number(r.PostFormValue("report"))
	err := r.server.change(r.Context(), func(ctx context.Context) (err error) {
		if chosen == 0 {
			_, err = r.desk.Dismiss(ctx, latest)
		} else {
			_, err = r.desk.Accept(ctx, latest, chosen)
		}
		return err
	})
	if err != nil {
		status, text := explain(err)
		model := notice{frame: r.frame("", r.say.Key("dialog.not_done")), Text: r.say.Text(text), Back: r.Path()}
		model.Version = ""
		return show(r.visit, status, "notice", model)
	}
	return r.redirect(r.after(number(r.PostFormValue("round")), number(r.PostFormValue("table"))))
}
