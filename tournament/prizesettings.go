package tournament

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// prizeSettings are kept with the others, but nothing in this package reads them.
func prizeSettings() SettingGroup {
	return SettingGroup{msg.Key("settings.prizes"), rules.Settings{textSetting("overall"), rules.ChoiceSetting("prizes_each", "any", "one")}}
}
