package exchange

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// factionOptions lists a game's factions, each under its names in every language.
func factionOptions(game rules.Game) []option {
	options := make([]option, len(game.Factions))
	for i, f := range game.Factions {
		options[i] = option{string(f), append(inEachLanguage(f.Name()), string(f))}
	}
	return options
}

// faction reads a faction, which is none for a player who brings both.
func (v *vocabulary) faction(cell string) (rules.Faction, error) {
	const either phrases = "both,either,any,no preference,entrambi,entrambe,tutte e due,qualsiasi,indifferente,nessuna preferenza"
	if id, ok := choose(cell, v.factions); ok {
		return rules.Faction(id), nil
	}
	unnamed := func(o option) bool { _, ok := choose(cell, []option{o}); return !ok }
	if isNothing(cell) || either.has(cell) || !slices.ContainsFunc(v.factions, unnamed) { // a form's tick boxes give both names
		return "", nil
	}
	return "", msg.Invalid(msg.Key("read.faction").Str("Value", Excerpt(cell)).With("Choices", msg.AnyOf(v.event.Game().Factions)))
}
