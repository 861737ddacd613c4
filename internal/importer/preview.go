package importer

import (
	"maps"
	"slices"

	"arbitro/internal/entries"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Preview is what importing a list would do.
type Preview struct {
	Changes  []msg.Text // "16 players to enter"
	Cautions []msg.Text // what would be lost, or is doubtful
	Summary  []msg.Text // who is new, and what would be passed over

	// What the desk takes, from a roster or from a list of results.
	SignUps entries.SignUps
	Results

	Differing int // the known players of whom a roster says something else than the event

	unused bool // some of what the list says is neither in the event nor going in
}

// PreviewResults tries a list of results on a copy of the event. Its games are of the given round
// unless the list says otherwise; with 0, the rounds are worked out. Its error has all of the list's problems.
func (l *List) PreviewResults(round int) (o Preview, err error) {
	o.Results, o.Summary, err = l.results(round)
	after := l.event.Clone()
	warnings, refused := after.Import(o.Entries)
	decided := 0
	if err == nil && refused == nil {
		decided, refused = listfile.Decide(after, o.Decisions)
	}
	if err != nil || refused != nil {
		return Preview{}, l.refusal(err, refused)
	}
	o.Cautions, o.unused = slices.Concat(l.sheet.cautions, warnings), len(l.sheet.cautions) > 0
	o.compareGames(l.event, after)
	o.Changes = counted(o.Changes, "outlook.decisions", decided)
	return o, nil
}

func (o *Preview) compareGames(before, after *tournament.Event) {
	var entered, rearranged int
	var replaced []tournament.Game
	for _, g := range after.State().Games {
		was, _ := before.GameAt(g.Round, g.Table) // a game that is new had no result
		switch same := maps.Equal(was.Answers, g.Answers); {
		case !same && was.Finished():
			replaced = append(replaced, g)
		case !same:
			entered++
		case was.Round > 0 && !was.Equal(g):
			rearranged++
		}
	}
	if _, inLeague := after.League(); inLeague {
		o.Changes = counted(o.Changes, "outlook.league_games", len(after.State().Games)-len(before.State().Games))
		o.Changes = counted(o.Changes, "outlook.dates", redated(before, after))
	} else {
		o.Changes = counted(o.Changes, "outlook.rounds", after.LastRound()-before.LastRound())
	}
	o.Changes = counted(o.Changes, "outlook.results", entered)
	o.Changes = counted(o.Changes, "outlook.corrections", len(replaced))
	o.Changes = counted(o.Changes, "outlook.games", rearranged)
	if len(replaced) > 0 {
		o.Cautions = append(o.Cautions, msg.Key("outlook.replaces").With("Games", msg.Few(replaced, func(g tournament.Game) msg.Text {
			return after.Worded(msg.Key("outlook.game").Int("Round", g.Round).Int("Table", g.Table))
		})))
	}
}

func counted(texts []msg.Text, key string, count int) []msg.Text {
	if count == 0 {
		return texts
	}
	return append(texts, msg.Key(key).Count(count))
}

// Verdict puts the changes in one sentence.
func (o Preview) Verdict() msg.Text {
	switch {
	case len(o.Changes) == 0 && o.unused:
		return msg.Key("outlook.no_change")
	case len(o.Changes) == 0:
		return msg.Key("outlook.nothing")
	}
	return msg.Key("outlook.ready").With("Changes", msg.All(o.Changes))
}

// Remarks returns all that is to be said once the list is in: the preview's own words, and those of
// the desk's warnings that add to them.
func (o Preview) Remarks(warnings []msg.Text) []msg.Text {
	remarks, said := slices.Concat(o.Summary, o.Cautions), map[string]bool{}
	for _, remark := range remarks {
		said[remark.String()] = true
	}
	return append(remarks, slices.DeleteFunc(slices.Clone(warnings), func(t msg.Text) bool { return said[t.String()] })...)
}

// HasGames reports whether a list that was read as results has a column for each of the two players.
// No roster has.
func (l *List) HasGames() bool {
	_, _, ok := l.playerColumns()
	return ok
}
