package exchange

import (
	"slices"

	"arbitro/rules"
)

// settleResults leaves one way of naming the players, and one of giving the totals.
func settleResults(l *List) {
	l.settlePlayers()
	l.settleTotals()
	l.settleRound()
}

// columnsThatCanBe returns the columns whose headings can mean a role.
func (l *List) columnsThatCanBe(role Role) (columns []int) {
	for column := range l.Roles {
		if l.means(column, func(t term) bool { return t.role == role }) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (l *List) means(column int, test func(term) bool) bool {
	return slices.ContainsFunc(l.meanings(l.Heading(column)), test)
}

func (l *List) settlePlayers() {
	bySeat := l.has(seated(stemPlayer, rules.A)) && l.has(seated(stemPlayer, rules.B))
	for column := range l.Roles {
		// "Axis VP" says whose they are only where the players' columns go by faction too.
		if bySeat && l.means(column, func(t term) bool { return t.byFaction }) {
			l.Roles[column] = Ignored
		}
	}
	for _, f := range l.factions {
		switch columns := l.columnsThatCanBe(playing(f)); {
		case bySeat:
			l.ignore(playing(f))
		case len(columns) > 0 && !l.has(playing(f)): // a field of the score sheet has the faction's name
			l.SetRole(columns[0], playing(f))
		}
	}
}

func (l *List) settleTotals() {
	a, b := slices.Index(l.Roles, Role(rules.Total(rules.A))), slices.Index(l.Roles, Role(rules.Total(rules.B)))
	if a >= 0 && b >= 0 {
		// Mere "points" may be those of the standings, so a score beside them must agree.
		if !l.means(a, func(t term) bool { return t.doubt >= pointsDoubt }) {
			l.ignore(roleScore)
		}
		return
	}
	// A column that seems to hold the only results is never passed over, whatever its cells say.
	for _, column := range l.columnsThatCanBe(roleScore) {
		if column == a && !l.has(roleScore) || l.Roles[column] == Ignored && !slices.ContainsFunc(l.Roles, l.isAnswer) {
			l.Roles[column] = roleScore
		}
	}
}

// isAnswer reports whether a role is part of a game's result.
func (l *List) isAnswer(role Role) bool {
	return role == roleScore || role != Role(rules.FieldForfeit) && slices.ContainsFunc(l.questions, func(q question) bool { return Role(q.id) == role })
}

// settleRound decides about a heading that names both the round and a field of the score sheet, as
// in Italian an event's round and a game's turn are the same word.
func (l *List) settleRound() {
	l.twofold = nil
	for _, q := range l.questions {
		field := Role(q.id)
		both := slices.DeleteFunc(l.columnsThatCanBe(roleRound), func(column int) bool {
			return !l.means(column, func(t term) bool { return t.role == field })
		})
		for _, column := range l.columnsThatCanBe(field) {
			if slices.Contains(both, column) {
				l.Roles[column] = Ignored
			} else if len(both) > 0 && l.Roles[column] == Ignored { // it was outranked by one of those
				l.Roles[column] = field
			}
		}
		for i, column := range both {
			switch {
			case l.has(roleRound) && l.has(field):
			case l.has(roleRound):
				l.Roles[column] = field
			case l.has(field), i < len(both)-1:
				l.Roles[column] = roleRound
			default:
				if l.Roles[column] = field; l.holdsRounds(column) {
					l.Roles[column] = roleRound
				}
				l.twofold = append(l.twofold, column)
			}
		}
	}
}

// holdsRounds reports whether most of a column counts up as the event's rounds do. Before the players,
// where a round is usually written, less is enough.
func (l *List) holdsRounds(column int) bool {
	var figures []int
	fitting, low, high := 0, 1, l.event.LastRound()+1
	for _, row := range l.Rows[l.Header+1:] {
		if cell := row.Cell(column); cell != "" && cell != l.Heading(column) {
			n, _ := l.wholeNumber(cell) // what is no figure is no round
			if figures = append(figures, n); n >= low && n <= high {
				fitting, low, high = fitting+1, n, n+1
			}
		}
	}
	if players, _, _ := l.playerColumns(); column < slices.Index(l.Roles, players[rules.A]) {
		return 2*fitting >= len(figures) || len(figures) > 1 && slices.Min(figures) == slices.Max(figures)
	}
	return fitting > 1 && 2*fitting > len(figures)
}
