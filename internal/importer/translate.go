package importer

import (
	"slices"

	"arbitro/internal/i18n"
	"arbitro/internal/listfile"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// Headings returns what to call the columns of an event's lists in a language, by their ids. It leaves
// out any column whose name an import would not take for that column and no other.
func Headings(event *tournament.Event, say *i18n.Printer) map[string]string {
	headings := map[string]string{listfile.CheckedIn: say.Key("column.checked_in")}
	for _, id := range []string{"wins", "draws", "losses", "vp_for", "vp_against", "games", "group_place"} {
		headings[id] = say.Key("column." + id)
	}
	for _, faction := range event.Game().Factions {
		for _, id := range []string{"wins", "games"} {
			headings[id+"_"+string(faction)] = plaintext.Join(headings[id], say.Text(event.Game().FactionName(faction)))
		}
	}
	for _, s := range rules.Seats() {
		for stem, key := range map[string]string{"side": "paper.side", listfile.Army: "role.army"} {
			headings[listfile.Seated(stem, s)] = say.Key(key) + " " + seatLetter(s)
		}
	}
	for _, v := range []*vocabulary{rosterVocabulary(event), resultsVocabulary(event)} {
		for _, choice := range v.choices {
			if label := say.Text(choice.Label); v.meansOnly(label, choice.Role) {
				headings[string(choice.Role)] = label
			}
		}
	}
	// Where scenarios put different questions under one id, no question can stand for the others.
	labels := map[rules.FieldID]string{}
	for _, f := range fieldsOf(event) {
		label := say.Text(f.Label)
		if first, met := labels[f.ID]; met && first != label {
			delete(headings, string(f.ID))
		}
		labels[f.ID] = label
	}
	return headings
}

// meansOnly reports whether a role is the surest meaning of a heading, with no other as sure.
func (v *vocabulary) meansOnly(heading string, role Role) bool {
	terms := v.meanings(heading)
	return slices.ContainsFunc(terms, func(own term) bool {
		return own.role == role && own.fits == nil && !slices.ContainsFunc(terms, func(other term) bool {
			return other.role != role && other.doubt <= own.doubt
		})
	})
}
