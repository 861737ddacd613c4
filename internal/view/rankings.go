package view

import (
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// RankingID names a table that an event has beside its players' standings.
type RankingID string

// RankingChoice is such a table on offer.
type RankingChoice struct {
	ID   RankingID
	Name string // short, for a list to choose from

	// Main is set for one that the hall follows in the place of the players' standings.
	Main bool
}

// Ranking is such a table, filled in. Every front end paints any of them alike.
type Ranking struct {
	RankingChoice
	Title     string
	Table     figures.Table
	OfPlayers bool // its rows' keys are players' ids
	Document  any  // the same facts for JSON
}

// rankingSource offers an event the tables of one kind, and fills them in after a round.
type rankingSource struct {
	offer func(*Presenter) []RankingChoice
	fill  func(r *Presenter, choice RankingChoice, round int) (Ranking, error)
}

func rankingSources() []rankingSource {
	return []rankingSource{
		{(*Presenter).offerTeams, (*Presenter).teamRanking},
		{(*Presenter).offerGroups, (*Presenter).groupRanking},
		{(*Presenter).offerCross, (*Presenter).crossPart},
		{(*Presenter).offerClubs, (*Presenter).clubRanking},
	}
}

// Rankings lists the tables that the event has beside its players' standings. A plain one has none.
func (r *Presenter) Rankings() (choices []RankingChoice) {
	for _, source := range rankingSources() {
		choices = append(choices, source.offer(r)...)
	}
	return choices
}

// Ranking fills in one of Rankings after a round. Round 0 is the latest.
func (r *Presenter) Ranking(id RankingID, round int) (Ranking, error) {
	for _, source := range rankingSources() {
		choices := source.offer(r)
		if at := slices.IndexFunc(choices, func(c RankingChoice) bool { return c.ID == id }); at >= 0 {
			return source.fill(r, choices[at], round)
		}
	}
	return Ranking{}, msg.NotFound(msg.Key("rankings.unknown").Str("Value", string(id)))
}

// AllRankings fills in each of Rankings after a round.
func (r *Presenter) AllRankings(round int) (all []Ranking, err error) {
	for _, source := range rankingSources() {
		for _, choice := range source.offer(r) {
			ranking, err := source.fill(r, choice, round)
			if err != nil {
				return nil, err
			}
			all = append(all, ranking)
		}
	}
	return all, nil
}

// MainRankings fills in those of Rankings that the hall follows, if there are any.
func (r *Presenter) MainRankings(round int) ([]Ranking, error) {
	if !slices.ContainsFunc(r.Rankings(), func(c RankingChoice) bool { return c.Main }) {
		return nil, nil
	}
	all, err := r.AllRankings(round)
	return slices.DeleteFunc(all, func(ranking Ranking) bool { return !ranking.Main }), err
}

// standingsAfter ranks the players after a round, and returns its number. Round 0 is the latest.
func (r *Presenter) standingsAfter(round int) (int, tournament.Standings, error) {
	if round == 0 || round == r.event.LastRound() {
		return r.event.LastRound(), r.standings(), nil
	}
	if _, err := r.event.Round(round); err != nil {
		return 0, tournament.Standings{}, err
	}
	return round, r.event.Standings(round), nil
}
