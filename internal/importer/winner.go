package importer

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// roleVerdict is a column that says who won, beside the totals. They decide, but must bear it out.
const roleVerdict Role = "who_won"

const (
	winners phrases = "winner,winners,winning,victor,vincitore,vincente"
	losers  phrases = "loser,losers,losing,perdente,sconfitto"
)

func headsWinners(heading string) bool {
	const filler phrases = "player,name,s,nome,giocatore,del"
	said := slices.DeleteFunc(words(heading), filler.has)
	return len(said) == 1 && winners.has(said[0])
}

// settleWinnerFirst reads a list that goes by "Winner" and "Loser", with the winner as the first player.
func (l *List) settleWinnerFirst() {
	if l.HasGames() || !l.has(seated(listfile.Player, rules.B)) {
		return
	}
	for column := range l.Roles {
		if headsWinners(l.Heading(column)) {
			l.SetRole(column, seated(listfile.Player, rules.A))
		}
	}
	if !l.goesByWinner() {
		return
	}
	for column, role := range l.Roles {
		if role == Ignored && l.asksForWinner() && l.means(column, func(t term) bool { return t.role == Role(fieldWinner) }) {
			l.Roles[column] = Role(fieldWinner) // "Result", which can say that it was a draw
		}
		said := words(l.Heading(column))
		at := slices.IndexFunc(said, func(word string) bool { return winners.has(word) || losers.has(word) })
		if role != Ignored || at < 0 {
			continue
		}
		seat := rules.B
		if winners.has(said[at]) {
			seat = rules.A
		}
		said[at] = string(seat.Who()) // "Winner score" is "A score"
		if terms := l.meanings(strings.Join(said, " ")); len(terms) > 0 && !l.has(terms[0].role) {
			l.Roles[column] = terms[0].role
		}
	}
}

// goesByWinner reports whether the first player's column is that of the winners.
func (l *List) goesByWinner() bool {
	column := slices.Index(l.Roles, seated(listfile.Player, rules.A))
	return column >= 0 && headsWinners(l.Heading(column))
}

func (l *List) asksForWinner() bool { return l.question(fieldWinner).id != "" }

// checkWinner refuses a row that names a winner who has no totals, or the lower one.
func (l *List) checkWinner(e tournament.Entry, r record, byWinner bool) error {
	if l.asksForWinner() || isBye(e) || e.Names[rules.A] == "" {
		return nil
	}
	winner, named := l.verdict(e, r.values[roleVerdict])
	if byWinner {
		winner, named = rules.A, true
	}
	own, other := rules.Total(winner), rules.Total(winner.Other())
	switch {
	case named && len(e.Answers) == 0:
		return msg.Invalid(msg.Key("read.only_winner").Str("Name", plaintext.Excerpt(e.Names[winner])))
	case named && e.Answers[own] != "" && e.Answers.Number(own, 0) < e.Answers.Number(other, 0):
		return msg.Invalid(msg.Key("read.winner_behind").Str("Name", plaintext.Excerpt(e.Names[winner])).Str("A", e.Answers[own]).Str("B", e.Answers[other]))
	}
	return nil
}

// verdict returns the winner that a cell names, by a score such as 1-0, a word or a name.
func (l *List) verdict(e tournament.Entry, cell string) (winner rules.Seat, named bool) {
	const (
		won  phrases = "w,win,won,victory,v,vittoria,vinta"
		lost phrases = "l,loss,lost,defeat,sconfitta,persa"
	)
	if cell == "" {
		return rules.A, false
	}
	if totals, ok := l.totalsOf(cell); ok {
		a, _ := strconv.Atoi(totals[rules.A]) // one that is too long counts as the largest
		b, _ := strconv.Atoi(totals[rules.B])
		if a < b {
			return rules.B, true
		}
		return rules.A, a > b
	}
	switch {
	case won.has(cell):
		return rules.A, true
	case lost.has(cell):
		return rules.B, true
	}
	if who, ok := choose(cell, l.seatOptions(e)); ok {
		return rules.Who(who).Seat()
	}
	return rules.A, false
}
