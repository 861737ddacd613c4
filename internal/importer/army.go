package importer

import (
	"cmp"

	"arbitro/internal/listfile"
	"arbitro/rules"
)

const roleArmy Role = listfile.Army

// offerArmy adds the column of armies. One that mostly says "Axis" or "Allies" is taken for factions first.
func (v *vocabulary) offerArmy() {
	v.offerLabelled(roleArmy)
	v.learn(term{role: roleArmy, doubt: 3}, phrases("army,armies,army name,force,esercito,eserciti,armata,nome esercito").all()...)
	game := v.event.Game()
	if len(game.Factions) == 0 {
		v.learn(term{role: roleArmy, doubt: 4}, phrases("faction,fazione").all()...)
	}
	if len(game.Armies) > 0 {
		v.learn(term{role: roleArmy, doubt: 4}, phrases("nation,nazione,nation army,army nation,nazione esercito,esercito nazione").all()...)
		isArmy := func(cell string) bool { return game.FactionOf(cell) != "" }
		v.learn(term{role: roleArmy, doubt: 5, fits: isArmy, mostly: true}, phrases("side,schieramento").all()...)
	}
}

// armyAndFaction reads what a player brings. Either column can stand in for the other, but a faction
// that is stated outranks the army's.
func (l *List) armyAndFaction(r record) (army string, faction rules.Faction, err error) {
	game, stated := l.event.Game(), r.values[roleFaction]
	if cell := r.oneLine(roleArmy); !isNothing(cell) {
		army = cell
	}
	if isNothing(stated) {
		named, _ := exactly(army, l.factions) // an army need not name one
		return army, cmp.Or(game.FactionOf(army), rules.Faction(named)), nil
	}
	faction, err = l.faction(stated)
	if err == nil {
		return army, faction, nil
	}
	if implied := game.FactionOf(stated); implied != "" {
		return cmp.Or(army, r.oneLine(roleFaction)), implied, nil
	}
	return army, faction, l.about(roleFaction, err)
}
