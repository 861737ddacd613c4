package importer

import (
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// factionOptions lists a game's factions, each under its names in every language.
func factionOptions(game rules.Game) []option {
	options := make([]option, len(game.Factions))
	for i, f := range game.Factions {
		options[i] = option{string(f), append(inEachLanguage(game.FactionName(f)), string(f))}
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
	game := v.event.Game()
	offered := msg.AnyNamed(game.Factions, func(f rules.Faction) (string, msg.Text) { return string(f), game.FactionName(f) })
	return "", msg.Invalid(msg.Key("read.faction").Str("Value", plaintext.Excerpt(cell)).With("Choices", offered))
}

func (v *vocabulary) isFaction(cell string) bool {
	_, err := v.faction(cell)
	return err == nil && !isNothing(cell)
}

// seatByFaction gives what a row says under headings like "Axis VP" to whoever played that faction.
func (l *List) seatByFaction(e tournament.Entry, r record) error {
	if len(l.byFaction) == 0 {
		return nil
	}
	first, second := rules.Faction(l.factions[rules.A].id), rules.Faction(l.factions[rules.B].id)
	straight := e.Factions[rules.A] == first || e.Factions[rules.B] == second
	crossed := e.Factions[rules.A] == second || e.Factions[rules.B] == first
	moved := map[Role]string{}
	for _, column := range l.byFaction {
		switch role := l.Roles[column]; {
		case r.values[role] == "":
		case straight == crossed:
			return l.about(role, msg.Invalid(msg.Key("read.whose").Str("Value", plaintext.Excerpt(r.values[role]))))
		case crossed:
			moved[mirrored(role)] = r.values[role]
			delete(r.values, role)
		}
	}
	maps.Copy(r.values, moved)
	return nil
}
