package view

import (
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Camps is the running score between a game's two factions. Forfeits do not count, nor do games in
// which a faction met itself.
type Camps struct {
	Wins  map[rules.Faction]int `json:"wins"`
	Draws int                   `json:"draws"`

	Score string `json:"-"` // "Axis 7 – 9 Allies · 2 draws"
}

// Camps counts the games of the rounds up to and including one. Round 0 is the latest. It is zero in a
// game without factions, and until they have met.
func (r *Presenter) Camps(round int) Camps {
	if round == 0 {
		return r.camps()
	}
	return r.countCamps(round)
}

func (r *Presenter) countCamps(round int) Camps {
	factions := r.event.Game().Factions
	if len(factions) == 0 {
		return Camps{}
	}
	camps := Camps{Wins: map[rules.Faction]int{factions[0]: 0, factions[1]: 0}}
	for _, g := range r.event.State().Games {
		a, b := g.Seats[rules.A].Faction, g.Seats[rules.B].Faction
		if !g.Finished() || (round > 0 && g.Round > round) || a == b || a == "" || b == "" {
			continue
		}
		switch r.event.Outcome(g).Verdict(rules.A) {
		case tournament.Win:
			camps.Wins[a]++
		case tournament.Loss:
			camps.Wins[b]++
		case tournament.Draw:
			camps.Draws++
		default:
		}
	}
	if camps.Wins[factions[0]]+camps.Wins[factions[1]]+camps.Draws == 0 {
		return Camps{}
	}
	name := r.event.Game().FactionName
	camps.Score = r.say.Text(msg.Key("camps.score").With("A", name(factions[0])).Int("WinsA", camps.Wins[factions[0]]).
		With("B", name(factions[1])).Int("WinsB", camps.Wins[factions[1]]))
	if camps.Draws > 0 {
		camps.Score = Join(camps.Score, r.say.Text(msg.Key("camps.draws").Count(camps.Draws)))
	}
	return camps
}
