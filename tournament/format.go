package tournament

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Format is how the main rounds are paired.
type Format string

// The formats.
const (
	Swiss            Format = "swiss"
	RoundRobin       Format = "round-robin"
	DoubleRoundRobin Format = "double-round-robin"
)

// format is how one way to play the main rounds plans and pairs them. Which settings go with it is in
// formatsettings.go, and what sets a league apart is asked through Event.League.
type format interface {
	// plannedRounds returns how many main rounds there will be.
	plannedRounds() int
	// allMeetAll reports whether a schedule gives everyone the same opponents, and so fixes the rounds.
	allMeetAll() bool
	// pairsByResults reports whether who meets whom follows from the results so far.
	pairsByResults() bool
	// checkSettings refuses settings that the rounds already paired contradict.
	checkSettings(before Settings) error
	// endingNow returns the settings under which the latest round is the last before the cut.
	endingNow() (rules.Values, error)

	// admit gives a place in the rounds to come to a player who joins, returns or stops standing in.
	admit(*Player) error
	// canForget reports whether a player who has been in no round can be removed.
	canForget(Player) bool

	// draw says who meets whom in the next round. It depends on nothing but the event and the round,
	// which is how Verify replays it.
	draw(Round, placing) (pairing, error)
	// scheduledOpponent returns whom a player was to meet in a round, or 0 if nobody was fixed.
	scheduledOpponent(round int, id PlayerID) PlayerID
	// swapsFactions reports whether a second game between two players is their return game.
	swapsFactions() bool
	// explain says why a player had their game or bye in a round that draw made.
	explain(Round, PlayerID) []msg.Text
}

// formats lists every format, the default first.
var formats = []struct {
	id Format
	of func(*Event) format
}{
	{Swiss, func(e *Event) format { return e.swiss() }},
	{RoundRobin, func(e *Event) format { return e.roundRobin(1) }},
	{DoubleRoundRobin, func(e *Event) format { return e.roundRobin(2) }},
	{LeagueFormat, func(e *Event) format { return League{e} }},
}

func (e *Event) format() format {
	if e.hasTeams() {
		return teamFormat{e.chosenFormat(), e.Teams()}
	}
	return e.chosenFormat()
}

func (e *Event) chosenFormat() format {
	for _, f := range formats {
		if f.id == e.settings.Format {
			return f.of(e)
		}
	}
	return formats[0].of(e)
}

func (e *Event) swiss() format {
	if e.settings.Lives() > 0 {
		return livesFormat{swissFormat{e}}
	}
	return swissFormat{e}
}

func (e *Event) roundRobin(legs int) format {
	if groups := e.settings.Groups(); groups > 0 {
		return groupsFormat{roundRobin{e, legs}, groups}
	}
	return roundRobin{e, legs}
}

func formatSetting() rules.Setting {
	var ids []string
	for _, f := range formats {
		ids = append(ids, string(f.id))
	}
	return rules.ChoiceSetting("format", ids...)
}

// CanAddRound reports whether raising the setting "rounds" gives the event another main round.
func (e *Event) CanAddRound() bool {
	return e.CutSize() == 0 && !e.format().allMeetAll() && !e.OpenEnded()
}

// PairsByResults reports whether who meets whom follows from the results so far, and not from a schedule
// or the players' own choice. Such an event has no cross table.
func (e *Event) PairsByResults() bool { return e.format().pairsByResults() }
