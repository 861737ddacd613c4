package gamefile

import (
	"slices"
	"strings"
	"sync"

	"arbitro/internal/formula"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
	"arbitro/tournament"
)

// ids are those that are in use for one purpose.
type ids []string

// claim takes the id of a table, unless it is in use or the program keeps it for itself.
func (taken *ids) claim(t *tomlfile.Table, id string, reserved bool) {
	switch {
	case id == "":
	case reserved:
		t.Fail("id", msg.Key("gamefile.reserved").Str("Value", id))
	case slices.Contains(*taken, id):
		t.Fail("id", tomlfile.Taken(id))
	}
	*taken = append(*taken, id)
}

// claimName is claim for an id that formulas use.
func (taken *ids) claimName(t *tomlfile.Table, id string, reserved bool) {
	if strings.Contains(id, "-") {
		t.Fail("id", msg.Key("gamefile.hyphen").Str("Value", strings.ReplaceAll(id, "-", "_")))
	}
	taken.claim(t, id, reserved)
}

// isAmong reports whether an id is one of some words.
func isAmong(words, id string) bool { return slices.Contains(strings.Fields(words), id) }

// isSeat reports whether a word names a player, and so changes when a sheet is mirrored.
func isSeat(word string) bool {
	_, is := rules.Who(word).Seat()
	return is
}

func isAnswerToWho(id string) bool { return isSeat(id) || id == string(rules.Both) || id == nobody }

// reservedAlone reports whether a formula could not use an id without "my." before it.
func reservedAlone(id string) bool {
	return isAmong("my their won lost mission", id) || !formula.CanName(id)
}

// reservedField reports whether a field would be taken for one of every sheet, for a column of a list of
// results, or for a word of the formulas.
func reservedField(f Field) bool {
	seated := []string{listfile.Player, listfile.Faction, listfile.CutSeed, listfile.CirclePlace}
	alone := []string{
		string(rules.FieldForfeit), string(rules.FieldThrough), totalsID, listfile.Round, listfile.Table, listfile.Scenario, listfile.BracketSlot,
		listfile.DecisionKind, listfile.DecisionPlayer, listfile.DecisionFigure, listfile.DecisionReason,
	}
	switch {
	case slices.ContainsFunc(strings.Split(f.ID, "_"), isSeat), f.ID == string(rules.Attacker), f.ID == string(rules.Defender):
		return true
	case f.Kind == Number:
		return slices.Contains(seated, f.ID)
	}
	return slices.Contains(alone, f.ID) || (f.Kind == Choice && reservedAlone(f.ID))
}

func reservedParameter(id string) bool {
	_, ofEveryEvent := plainEvent().Settings().Values[id]
	return ofEveryEvent || isAmong("factions scenarios scenario_list sides", id) || reservedAlone(id)
}

// reservedCounter reports whether an id is that of a tie-break, or of a column of the standings.
func reservedCounter(id string) bool {
	return slices.ContainsFunc(usualTieBreaks().Choices, func(c rules.Choice) bool { return c.ID == id }) ||
		isAmong("place player club army record draws losses byes vp_against points", id)
}

func usualTieBreaks() rules.Setting {
	return plainSetting("tiebreaks")
}

func plainSetting(key string) rules.Setting {
	for _, group := range plainEvent().SettingGroups() {
		if setting, found := group.Settings.Find(key); found {
			return setting
		}
	}
	return rules.Setting{}
}

// plainEvent has the settings that an event has whatever its game.
var plainEvent = sync.OnceValue(func() *tournament.Event {
	plain := rules.Game{Configure: func(rules.Config) (rules.Rules, error) { return rules.TotalsOnly{}, nil }}
	event, err := tournament.New(plain, 0, nil)
	if err != nil {
		panic(err) // the program's own defaults are sound
	}
	return event
})
