package web

import (
	"slices"

	"arbitro/internal/view"
	"arbitro/tournament"
)

// roundIsOpen reports whether a round still lacks results, or boards.
func roundIsOpen(e *tournament.Event, round int) bool {
	return len(e.OpenTables(round)) > 0 || len(e.Teams().Awaiting(round)) > 0
}

// addMatches puts a team round's matches before its games.
func (model *displayView) addMatches(round view.Round) {
	if round.Matches == nil {
		return
	}
	for rows := range slices.Chunk(round.Matches.Matches, gamesOnScreen) {
		model.Screens = append(model.Screens, screen{Matches: rows})
	}
}

// addTeam tells a player of their team's match, and why they have no game in it.
func (model *playerView) addTeam(v *visit) {
	teams := v.event.Teams()
	team := teams.Of(model.Player.ID)
	model.Team = team.Name
	match, err := teams.FixtureOf(v.event.LastRound(), team.ID)
	if err != nil || match.IsBye() {
		return
	}
	model.Match = new(v.public.Match(match))
	switch {
	case match.AwaitsBoards():
		model.Idle = v.say.Key("web.team.awaits")
	case model.Game == nil && v.event.IsIn(match.Round, model.Player.ID):
		model.Idle = v.say.Key("web.team.unopposed")
	}
}

func (v *visit) apiTeams() (*body, error) {
	return v.shared(pageKey{"api teams", v.say.Language()}, func() (*body, error) {
		return asJSON(map[string][]view.Team{"teams": v.public.Teams()}, v.event.Teams().Require())
	})
}
