package tournament

import (
	"arbitro/rules"
)

// formatSettings describes the settings of seeding and of the formats beyond Swiss rounds.
func formatSettings() rules.Settings {
	return rules.Settings{
		rules.ChoiceSetting(keyFirstRound, "drawn", "seeded"),
	}
}

func clubBestSetting() rules.Setting { return numberSetting(keyClubBest, "3", 1, MaxPlayers) }
