package tournament

import (
	"strings"
	"testing"
)

func TestANameThatIsNearlyRightGetsASuggestion(t *testing.T) {
	var players []Player
	for _, name := range []string{"Ann Lee", "Anna Leeds", "Niccolò D’Alfa", "Bob Ray"} {
		players = append(players, Player{Profile: Profile{Name: name}})
	}
	for typed, suggested := range map[string]string{
		"Ray Bob": "Bob Ray", "Lee, Ann": "Ann Lee; Anna Leeds", "B. Ray": "Bob Ray", "niccolo d'alfa": "Niccolò D’Alfa",
		"Nicolò": "Niccolò D’Alfa", "Bob Rey": "Bob Ray", "leeds": "Anna Leeds", "Cy Doe": "", "Bob Lee": "", "...": "",
	} {
		want(t, typed, strings.Join(similarNames(NameKey(typed), players), "; "), suggested)
	}
}
