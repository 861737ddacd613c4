package importer

import (
	"errors"
	"maps"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Preview is what importing a list would do.
type Preview struct {
	Changes  []msg.Text // "16 players to enter"; none if the event has it all already
	Cautions []msg.Text // what would be lost, or is doubtful
	Summary  []msg.Text // what would be passed over
}

// PreviewRoster tries a roster on a copy of the event.
func (l *List) PreviewRoster() (o Preview, err error) {
	var entrants []tournament.Entrant
	if entrants, o.Summary, err = l.Entrants(); err != nil {
		return o, err
	}
	known, err := l.event.Clone().AddPlayers(entrants)
	if len(known) > 0 {
		o.Summary = append(o.Summary, msg.Key("change.known_players").With("Names", msg.Few(known, msg.Raw)))
	}
	o.Changes = counted(nil, "outlook.players", len(entrants)-len(known))
	return o, err
}

// PreviewResults tries a list of results on a copy of the event. The round is as for Entries.
func (l *List) PreviewResults(round int) (o Preview, err error) {
	var entries []tournament.Entry
	if entries, o.Summary, err = l.Entries(round); err != nil {
		return o, err
	}
	after := l.event.Clone()
	if o.Cautions, err = after.Import(entries); err != nil {
		return o, err
	}
	var entered, rearranged int
	var replaced []tournament.Game
	for _, g := range after.State().Games {
		was, _ := l.event.GameAt(g.Round, g.Table) // a game that is new had no result
		switch same := maps.Equal(was.Answers, g.Answers); {
		case !same && was.Finished():
			replaced = append(replaced, g)
		case !same:
			entered++
		case g.Round <= l.event.LastRound() && !was.Equal(g):
			rearranged++
		}
	}
	o.Changes = counted(o.Changes, "outlook.rounds", after.LastRound()-l.event.LastRound())
	o.Changes = counted(o.Changes, "outlook.results", entered)
	o.Changes = counted(o.Changes, "outlook.corrections", len(replaced))
	o.Changes = counted(o.Changes, "outlook.games", rearranged)
	if len(replaced) > 0 {
		o.Cautions = append(o.Cautions, msg.Key("outlook.replaces").With("Games", msg.Few(replaced, func(g tournament.Game) msg.Text {
			return msg.Key("outlook.game").Int("Round", g.Round).Int("Table", g.Table)
		})))
	}
	return o, nil
}

func counted(texts []msg.Text, key string, count int) []msg.Text {
	if count == 0 {
		return texts
	}
	return append(texts, msg.Key(key).Count(count))
}

// Verdict puts the changes in one sentence.
func (o Preview) Verdict() msg.Text {
	if len(o.Changes) == 0 {
		return msg.Key("outlook.nothing")
	}
	return msg.Key("outlook.ready").With("Changes", msg.All(o.Changes))
}

// HasGames reports whether a list that was read as results has a column for each of the two players.
// No roster has.
func (l *List) HasGames() bool {
	_, _, ok := l.playerColumns()
	return ok
}

// LineOf returns the line of a list that an error is about, or 0.
func LineOf(err error) int {
	for ; err != nil; err = errors.Unwrap(err) {
		if text := msg.TextOf(err); text.Key == "import.line" {
			line, _ := strconv.Atoi(text.Facts[0].Value.Raw) // atLine wrote it
			return line
		}
	}
	return 0
}
