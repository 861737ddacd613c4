package tournament

import "arbitro/internal/msg"

// aboutPlayers lists the sentences that speak of players or their games, in either language, and that can come
// to be said of teams. Each has a counterpart "of_teams.KEY".
var aboutPlayers = []string{
	"note.apart", "note.arranged", "waiting.over_capacity", "why.bye", "why.neighbours", "why.other.apart", "why.other.bye_points", "why.other.float", "why.other_reason",
	"why.others", "why.own.apart", "why.own.bye_points", "why.own.float", "why.own.rematch", "why.own.second_bye", "why.seed_moved",
}

// Worded returns a text about those who are paired as this event says it: of teams, if it has them.
func (t Teams) Worded(text msg.Text) msg.Text {
	if !t.e.hasTeams() {
		return text
	}
	return reword(text, "of_teams.", aboutPlayers)
}
