package web

import (
	"net/url"
	"strconv"

	"arbitro/internal/view"
)

type pairingsView struct {
	frame
	Round    view.Round
	Progress string
	Rounds   []int // all that can be looked at
}

func (v *visit) pairings() error {
	last := v.event.LastRound()
	number := v.round(last)
	if v.controls.Hides(number) {
		return v.heldBack(number)
	}
	if _, err := v.event.Round(number); err != nil && number != last {
		return err
	}
	return showShared(v, "pairings", strconv.Itoa(number), func() (model pairingsView, err error) {
		model.frame = v.frame("pairings", v.say.Key("web.pairings"))
		if number != last {
			model.Other = v.otherLanguages(url.Values{"round": {strconv.Itoa(number)}})
		}
		if last > 0 {
			model.Round, err = v.public.Round(number)
			model.Progress, model.Rounds = v.public.Progress(number), v.public.RoundNumbers()
		}
		return model, err
	})
}

type standingsView struct {
	frame
	Heading string
	Camps   string
	Choices []rankingLink // none in an event with only the players' standings
	Table   phoneTable
	Linked  bool // its names lead to the players' pages
	Held    bool
}

func (v *visit) standings() error {
	asked, err := v.askedRanking()
	if err != nil {
		return err
	}
	return showShared(v, "standings", string(asked), func() (standingsView, error) {
		model := standingsView{frame: v.frame("standings", v.say.Key("section.standings")), Held: v.controls.RankingHeld}
		model.Heading = model.Title
		if asked != "" {
			model.Other = v.otherLanguages(url.Values{queryRanking: {string(asked)}})
		}
		if model.Held {
			return model, nil
		}
		model.Camps = v.public.Camps(0).Score
		if id := model.chooseRanking(v.public, asked); id != "" {
			err := model.addRanking(v.public, id)
			return model, err
		}
		standings, err := v.public.Standings(0)
		model.Heading, model.Linked = standings.Title, true
		model.Table = newPhoneTable(v.public.StandingsTable(standings), "/players/")
		return model, err
	})
}

type bracketView struct {
	frame
	view.Bracket
	Held bool
}

func (v *visit) bracket() error {
	return showShared(v, "bracket", "", func() (model bracketView, err error) {
		model.frame, model.Held = v.frame("bracket", v.say.Key("web.bracket")), v.controls.RankingHeld
		if model.HasBracket && !model.Held {
			model.Bracket, err = v.public.Bracket()
		}
		return model, err
	})
}
