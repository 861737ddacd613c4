package rules

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"arbitro/internal/msg"
	"arbitro/internal/search"
)

// Army is a force that a game's players commonly bring. A player's army is free text, so these are
// suggestions.
type Army struct {
	Name    msg.Text // raw, or in words by language
	Aliases []string // what else it or its people are called, in any language
	Faction Faction  // the one that it fights for, if any
}

// FactionOf returns the faction that an army fights for, going by the names in it: "US Airborne" has
// that of the United States. It returns none for a text that names no army, or armies of both factions.
func (g Game) FactionOf(army string) Faction {
	if army == "" {
		return ""
	}
	var found Faction
	said := spacedWords(army)
	for _, known := range g.Armies {
		if known.Faction == "" || !known.isNamedIn(said) {
			continue
		}
		if found != "" && found != known.Faction {
			return ""
		}
		found = known.Faction
	}
	return found
}

func (a Army) isNamedIn(said string) bool {
	names := slices.AppendSeq(append([]string{a.Name.Raw}, a.Aliases...), maps.Values(a.Name.Words))
	return slices.ContainsFunc(names, func(name string) bool { return name != "" && strings.Contains(said, spacedWords(name)) })
}

// spacedWords returns a text's words as they are compared, with a space before and after each. A full
// stop parts none, so that "U.S.A." is one.
func spacedWords(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r != '.' && (unicode.IsSpace(r) || unicode.IsPunct(r)) })
	for i, word := range words {
		words[i] = search.Letters(word)
	}
	return " " + strings.Join(words, " ") + " "
}
