package view

import (
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// counter returns the game's own figure that a tie-break stands for, if it stands for one.
func (r *Presenter) counter(kind tournament.TieBreak) (rules.Counter, bool) {
	for _, c := range rules.CountersOf(r.event.Rules()) {
		if c.ID == string(kind) {
			return c, true
		}
	}
	return rules.Counter{}, false
}

// tieBreakName returns what a tie-break is called, which may be one of the game's counters.
func (r *Presenter) tieBreakName(kind tournament.TieBreak) msg.Text {
	if counter, own := r.counter(kind); own {
		return counter.Name
	}
	return kind.Name()
}

// tieBreakColumn describes a tie-break, which may be one of the game's counters.
func (r *Presenter) tieBreakColumn(kind tournament.TieBreak) Column {
	if counter, own := r.counter(kind); own {
		return r.counterColumn(counter)
	}
	key := kind.Name().Key
	return Column{kind, r.say.Key(key), r.say.Key(key + ".short"), r.say.Key(key + ".help")}
}

func (r *Presenter) counterColumn(c rules.Counter) Column {
	help := msg.Key("counter.help")
	if c.Bye != 0 {
		help = msg.Key("counter.help_bye").Int("Bye", c.Bye)
	}
	return Column{tournament.TieBreak(c.ID), r.say.Text(c.Name), r.say.Text(c.Short), r.say.Text(help)}
}

// counts returns a row's counters by their ids, or nil in a game that has none.
func (r *Presenter) counts(row tournament.Standing) map[string]int {
	counters := rules.CountersOf(r.event.Rules())
	if len(counters) == 0 {
		return nil
	}
	sums, counts := row.Counts(), make(map[string]int, len(counters))
	for i, c := range counters {
		counts[c.ID] = sums[i]
	}
	return counts
}

// counterColumns shows the counters that are not there already as tie-breaks.
func (r *Presenter) counterColumns(s Standings) (columns []figures.Column) {
	for _, counter := range rules.CountersOf(r.event.Rules()) {
		c := r.counterColumn(counter)
		if slices.ContainsFunc(s.Columns, func(tieBreak Column) bool { return tieBreak.ID == c.ID }) {
			continue
		}
		columns = append(columns, figures.Column{
			ID: counter.ID, Heading: c.Short, Name: c.Name, Help: c.Help, Importance: figures.Minor,
			Cell: func(i int) figures.Cell { return figures.Int(s.Rows[i].Counters[counter.ID]) },
		})
	}
	return columns
}
