package tournament

import (
	"strings"
	"testing"
)

func TestANameThatIsNearlyRightGetsASuggestion(t *testing.T) {
	var players []Player
	for _, name := range []string{"Ann Sample", "Anna Sampleson", "Niccolò D’Alfa", "Bob Demo"} {
		players = append(players, Player{Profile: Profile{Name: name}})
	}
	for typed, suggested := range map[string]string{
		"Demo Bob": "Bob Demo", "Sample, Ann": "Ann Sample; Anna Sampleson", "B. Demo": "Bob Demo", "niccolo d'alfa": "Niccolò D’Alfa",
		"Nicolò": "Niccolò D’Alfa", "Bob Dema": "Bob Demo", "sampleson": "Anna Sampleson", "Cy Test": "", "Bob Sample": "", "...": "",
	} {
		want(t, typed, strings.Join(similarNames(NameKey(typed), players), "; "), suggested)
	}
}
