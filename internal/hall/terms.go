package hall

import (
	"crypto/sha256"
	"fmt"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Terms is a digest of all that gives a game's score sheet its meaning: the players, their roles,
// factions and armies, the questions, the rulings and the game file. Answers that were given on other
// terms than the game has now may come to a result that nobody saw.
type Terms string

// TermsOf returns the terms of a game in an event.
func TermsOf(e *tournament.Event, g tournament.Game) Terms {
	match, values := e.Match(g), e.Settings().Values
	if e.Role(g, rules.A) == "" {
		match.Attacker = rules.Nobody
	}
	if rules.BidsForFactions(e.Rules()) { // the sheet itself says who played what
		match.Players[rules.A].Faction, match.Players[rules.B].Faction = "", ""
	}
	rulings := []string{values["bands"], values["bye_vp"]} // they say who won, and what a forfeit gives
	if file := e.Game().File; !file.IsZero() {
		rulings = append(rulings, file.Text)
	}
	for _, setting := range e.Game().Settings {
		if !setting.OfTerrain {
			rulings = append(rulings, values[setting.Key])
		}
	}
	sum := sha256.Sum256(fmt.Append(nil, MeetingOf(e, g), match, e.Form(g), rulings))
	return Terms(fmt.Sprintf("%x", sum[:8]))
}

// TermsChanged is the error of a sheet that was read on other terms than its game has now.
func TermsChanged(g tournament.Game) error {
	return msg.Conflict(msg.Key("hall.terms_changed").Int("Table", g.Table))
}
