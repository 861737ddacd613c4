package web

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

func (s *Server) apiRoutes(mux *http.ServeMux) {
	mux.Handle("GET /api/v1/event", s.api((*visit).apiEvent))
	mux.Handle("GET /api/v1/round", s.api((*visit).apiRound))
	mux.Handle("GET /api/v1/teams", s.api((*visit).apiTeams))
	mux.Handle("GET /api/v1/tables", s.api((*visit).apiTables))
	mux.Handle("GET /api/v1/standings", s.api(ranked((*visit).apiStandings)))
	mux.Handle("GET /api/v1/camps", s.api((*visit).apiCamps))
	mux.Handle("GET /api/v1/workings", s.api(ranked((*visit).apiWorkings)))
	mux.Handle("GET /api/v1/bracket", s.api(ranked(func(v *visit) (*body, error) { return asJSON(v.public.Bracket()) })))
	mux.Handle("GET /api/", s.api(func(v *visit) (*body, error) { return nil, v.missing() }))
}

// api makes a handler of what answers one question. It does not wait for the next edition, so a
// program that has had a submission acknowledged finds it in the very next answer.
func (s *Server) api(answer func(*visit) (*body, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := s.visit(w, r, s.publish())
		v.say = i18n.For(v.say.Language()) // a program sends ids
		var reply *body
		status, err := http.StatusOK, v.err
		if err == nil {
			reply, err = answer(v)
		}
		if err != nil {
			var text msg.Text
			status, text = explain(err)
			reply, _ = asJSON(map[string]string{"error": v.say.Text(text)}, nil) // strings always encode
		}
		reply.send(w, r, status)
	})
}

func asJSON[T any](value T, err error) (*body, error) {
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(value)
	return newBody(kindJSON, append(data, '\n')), err
}

func ranked(answer func(*visit) (*body, error)) func(*visit) (*body, error) {
	return func(v *visit) (*body, error) {
		if v.controls.RankingHeld {
			return nil, &refusal{http.StatusForbidden, msg.Key("web.standings_held")}
		}
		return answer(v)
	}
}

// perRound answers a question about the round in the query, or else about the latest that is public.
func perRound[T any](v *visit, name string, answer func(round int) (T, error)) (*body, error) {
	last := v.event.LastRound()
	round := v.round(last)
	if v.controls.Hides(round) {
		return nil, &refusal{http.StatusForbidden, msg.Key("web.round_held").Int("Round", round)}
	}
	if _, err := v.event.Round(round); err != nil && round != last {
		return nil, err
	}
	return v.shared(pageKey{"api " + name + strconv.Itoa(round), v.say.Language()}, func() (*body, error) { return asJSON(answer(round)) })
}

func (v *visit) apiEvent() (*body, error) {
	return asJSON(v.public.Live(v.controls, v.timer, time.Now()), nil)
}

func (v *visit) apiRound() (*body, error) { return perRound(v, "round", v.public.Round) }

func (v *visit) apiStandings() (*body, error) {
	switch id, err := v.askedRanking(); {
	case err != nil:
		return nil, err
	case id != "" && id != playersRanking:
		return v.apiRanking(id)
	}
	return perRound(v, "standings", v.public.Standings)
}

// apiTables tells only of rounds that are paired, since the players are not to know what comes next.
func (v *visit) apiTables() (*body, error) {
	return perRound(v, "tables", func(round int) (view.Floor, error) {
		if _, err := v.event.Round(round); err != nil {
			return view.Floor{}, err
		}
		return v.public.Floor(round)
	})
}

func (v *visit) apiWorkings() (*body, error) {
	p, err := v.event.FindPlayer(v.URL.Query().Get("player"))
	if err != nil {
		return nil, err
	}
	return asJSON(v.public.Workings(p.ID))
}
