package view

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// StepRecord is a league's step for as long as it runs: recording the next game that is played.
const StepRecord StepKind = "record"

// Dates is what a league adds to a game.
type Dates struct {
	Due     tournament.Day `json:"due,omitempty"`
	Played  tournament.Day `json:"date,omitempty"`
	Overdue bool           `json:"overdue,omitempty"`
}

// InLeague reports whether the event is a league, in which nobody sees a round or a table.
func (r *Presenter) InLeague() bool {
	_, is := r.event.League()
	return is
}

// Today returns the day by which games are overdue.
func (r *Presenter) Today() tournament.Day { return r.today }

// RoundNumbers lists the rounds that Round can show. A league's games are shown as one.
func (r *Presenter) RoundNumbers() (numbers []int) {
	for number := 1; number <= r.event.LastRound() && (number == 1 || !r.InLeague()); number++ {
		numbers = append(numbers, number)
	}
	return numbers
}

// LeagueGames lists a league's games: those still to play, the soonest due first, and then the rest,
// the latest first.
func (r *Presenter) LeagueGames() []tournament.Game {
	league, _ := r.event.League()
	games := league.Games()
	slices.SortStableFunc(games, func(a, b tournament.Game) int {
		switch awaitsA, awaitsB := league.Awaits(a), league.Awaits(b); {
		case awaitsA && awaitsB:
			const never = "9999"
			return cmp.Compare(cmp.Or(league.Dates(a).Due, never), cmp.Or(league.Dates(b).Due, never))
		case awaitsA:
			return -1
		case awaitsB:
			return 1
		}
		return cmp.Or(cmp.Compare(league.Dates(b).Played, league.Dates(a).Played), cmp.Compare(b.Table, a.Table))
	})
	return games
}

// leagueRound shows all of a league's games in the place of a round.
func (r *Presenter) leagueRound() Round {
	out := Round{Round: 1, Stage: tournament.Main, Title: r.say.Key("league.games"), Byes: []string{}, SittingOut: []string{}, Games: []Game{}}
	for _, g := range r.LeagueGames() {
		out.Games = append(out.Games, r.Game(g))
		if !g.Finished() {
			out.Open++
		}
	}
	return out
}

func (r *Presenter) dates(g tournament.Game) Dates {
	league, _ := r.event.League()
	dates := league.Dates(g)
	return Dates{dates.Due, dates.Played, league.Overdue(g, r.today)}
}

// lapsed reports whether a league's game has no result and is awaited no longer, since one of its players
// has left or the league is closed.
func (r *Presenter) lapsed(g tournament.Game) bool {
	league, is := r.event.League()
	return is && !g.Finished() && !league.Awaits(g)
}

// when words the date of a league's game that matters most now.
func (r *Presenter) when(g tournament.Game) string {
	switch dates := r.dates(g); {
	case dates.Played != "":
		return r.say.Date(dates.Played.Time())
	case r.lapsed(g):
		return r.say.Key("league.lapsed")
	case dates.Overdue:
		return r.say.Text(msg.Key("league.overdue").Str("Date", r.say.Date(dates.Due.Time())))
	case dates.Due != "":
		return r.say.Text(msg.Key("league.due").Str("Date", r.say.Date(dates.Due.Time())))
	}
	return ""
}

func (r *Presenter) leagueProgress(league tournament.League) string {
	var done, awaited, overdue int
	for _, g := range r.event.State().Games {
		switch {
		case g.Finished():
			done++
		case league.Overdue(g, r.today):
			overdue++
		case league.Awaits(g):
			awaited++
		}
	}
	progress := r.say.Text(msg.Key("league.progress").Int("Done", done).Count(done + awaited + overdue))
	if overdue > 0 {
		progress = Join(progress, r.say.Text(msg.Key("league.progress.overdue").Count(overdue)))
	}
	return progress
}

func (r *Presenter) leagueStep(league tournament.League) Step {
	var refusal error
	switch {
	case r.event.Over():
		return Step{StepFinish, r.say.Key("step.finish"), r.permission(nil)}
	case league.Listed() && r.event.LastRound() == 0:
		return Step{StepPair, r.say.Key("step.draw_lists"), r.permission(r.event.CanPair())}
	case league.Closed():
		refusal = msg.Conflict(msg.Key("league.closed"))
	case len(r.event.Players()) < 2:
		refusal = msg.Conflict(msg.Key("pair.too_few"))
	}
	return Step{StepRecord, r.say.Key("step.record"), r.permission(refusal)}
}

// asLeagueGame gives a player's round the number and the date of its game, if the event is a league.
func (r *Presenter) asLeagueGame(played PlayedRound, id tournament.PlayerID) PlayedRound {
	if !r.InLeague() {
		return played
	}
	g, _ := r.event.GameOf(played.Round, id)
	played.Round, played.Setting = g.Table, Join(r.when(g), played.Setting)
	return played
}
