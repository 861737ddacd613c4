package importer

import (
	"arbitro/rules"
	"arbitro/tournament"
)

const noOpponent phrases = "bye,no opponent,riposo,riposa,turno di riposo"

func isBye(e tournament.Entry) bool { return e.Names[rules.B] == "" }

// dropNobody takes out a name that only says that there is no opponent.
func (g *gameReader) dropNobody(e *tournament.Entry) {
	for s, name := range e.Names {
		if name != "" && (isNothing(name) || noOpponent.has(name)) {
			if _, known := g.roster[tournament.NameKey(name)]; !known {
				e.Names[s] = ""
			}
		}
	}
}

// dropResult takes the result out of a bye's row, since the event's settings say what a bye is worth.
// It reports whether there was one.
func (l *List) dropResult(r record) (had bool) {
	for role, cell := range r.values {
		if l.isAnswer(role) || role == Role(rules.FieldForfeit) {
			had = had || !isNothing(cell) && !noOpponent.has(cell) && cell != "0"
			delete(r.values, role)
		}
	}
	return had
}
