package tournament

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// sideDraw is how players get their sides and roles.
type sideDraw string

// The ways to get a side.
const (
	randomSides   sideDraw = "random"
	balancedSides sideDraw = "balanced"
	sidesAtTable  sideDraw = "at-table"
)

// Settings are an event's settings, with the defaults filled in.
type Settings struct {
	Name, Place string
	Date        time.Time // zero if none was given
	Language    string
	Paper       string

	TieBreaks  []TieBreak
	Format     Format
	Rounds     int
	Cut        int
	ThirdPlace bool

	PerRound  bool // the whole hall plays one scenario a round
	Scenarios []rules.ScenarioID
	Tables    int // 0 for just enough

	RoundLength time.Duration // where the round's clock starts from
	TrustPhones bool          // a report from a table counts without waiting for the desk

	Entry EntrySettings

	// Values holds every setting as it is typed, the game's own included.
	Values rules.Values

	bands            bands // of no use where the game gives its ownPoints
	ownPoints        bool
	byeCounts        *rules.Counts
	byePoints, byeVP int
	clubRounds       int
	strictFactions   bool
	pairByRank       bool
	sides            sideDraw
	teams            teamSettings
}

// SettingGroup is the settings under one heading.
type SettingGroup struct {
	Title    msg.Text
	Settings rules.Settings
}

const (
	mostPoints  = 1000
	mostByeVP   = 99_999
	mostMinutes = 24 * 60
)

func numberSetting(key, def string, least, most int) rules.Setting {
	return rules.Setting{Key: key, Kind: rules.Number, Default: def, Min: least, Max: most}
}

func textSetting(key string) rules.Setting { return rules.Setting{Key: key, Kind: rules.FreeText} }

// SettingGroups describes all that can be set in this event, leaving out what makes no sense for
// its game, and what its format has no use for.
func (e *Event) SettingGroups() []SettingGroup {
	groups := e.settingGroups()
	for i, group := range groups {
		groups[i].Settings = slices.DeleteFunc(group.Settings, func(s rules.Setting) bool {
			return e.hasNoUseFor(s.Key) && (s.Key == "rounds" || e.settings.Values[s.Key] == s.Default)
		})
	}
	return groups
}

func (e *Event) settingGroups() []SettingGroup {
	groups := []SettingGroup{
		{msg.Key("settings.event"), rules.Settings{
			textSetting("name"), textSetting("date"), textSetting("place"),
			numberSetting("rounds", "3", 1, MaxRounds),
			rules.ChoiceSetting("language", "en", "it"),
			rules.ChoiceSetting("paper", "a4", "letter"),
		}},
		{msg.Key("settings.teams"), teamSettingList()},
		{msg.Key("settings.points"), e.pointsSettings()},
		{msg.Key("settings.pairing"), e.pairingSettings()},
		{msg.Key("settings.tables"), e.tableSettings()},
		{msg.Key("settings.entries"), entrySettings()},
		{msg.Key("settings.hall"), rules.Settings{
			numberSetting("round_minutes", "120", 1, mostMinutes),
			rules.ChoiceSetting("phone_reports", "review", "trust"),
			textSetting("timetable"),
		}},
		// These are kept with the others, but nothing in this package reads them.
		{msg.Key("settings.prizes"), rules.Settings{textSetting("overall"), rules.ChoiceSetting("prizes_each", "any", "one")}},
	}
	for g, group := range groups {
		for i, setting := range group.Settings {
			if own, ok := e.game.Defaults[setting.Key]; ok {
				group.Settings[i].Default = own
			}
		}
		groups[g].Settings = e.withOwnDefaults(group.Settings)
	}
	if len(e.game.Settings) > 0 {
		groups = append(groups, SettingGroup{msg.Key("settings.game"), e.withOwnDefaults(e.game.Settings)})
	}
	return groups
}

func (e *Event) pointsSettings() (settings rules.Settings) {
	if !rules.AwardsPoints(e.rules) {
		settings = append(settings, bandsSetting())
	}
	return append(settings,
		numberSetting("bye_points", "", 0, mostPoints),
		numberSetting("bye_vp", "0", 0, mostByeVP),
		e.withCounters(tieBreaksSetting()),
		numberSetting(keyClubBest, "3", 1, MaxPlayers),
	)
}

func (e *Event) pairingSettings() rules.Settings {
	settings := rules.Settings{
		formatSetting(),
		rules.ChoiceSetting("pair_within", "rank", "random"),
		numberSetting("club_rounds", "1", 0, MaxRounds),
	}
	if len(e.game.Factions) > 0 {
		settings = append(settings, rules.ChoiceSetting("factions", "prefer", "strict"))
	}
	settings = append(settings, formatSettings()...)
	return append(settings, numberSetting("cut", "0", 0, maxCut), rules.ChoiceSetting("third_place", "no", "yes"))
}

func (e *Event) tableSettings() rules.Settings {
	settings := rules.Settings{numberSetting("tables", "", 1, maxTables)}
	scenarios := rules.ScenariosOf(e.rules)
	if len(scenarios) == 0 {
		return settings
	}
	list := rules.Setting{Key: keyScenarioList, Kind: rules.ListOf}
	for _, s := range scenarios {
		list.Choices = append(list.Choices, rules.Choice{ID: string(s.ID), Label: s.Name})
	}
	return append(settings,
		rules.ChoiceSetting("scenarios", "per-table", "per-round"), list,
		rules.ChoiceSetting("sides", string(randomSides), string(balancedSides), string(sidesAtTable)))
}

func (e *Event) allSettings() rules.Settings {
	var all rules.Settings
	for _, group := range e.settingGroups() {
		all = append(all, group.Settings...)
	}
	return all
}

// parseSettings reads values that Resolve has checked as far as their kinds allow.
func (e *Event) parseSettings(v rules.Values) (s Settings, err error) {
	s = Settings{
		Language: v["language"], Paper: v["paper"],
		byePoints: v.Number("bye_points"), byeVP: v.Number("bye_vp"), TieBreaks: listOf[TieBreak](v, "tiebreaks"),
		Format: Format(v["format"]), Rounds: v.Number("rounds"), clubRounds: v.Number("club_rounds"),
		strictFactions: v["factions"] == "strict", pairByRank: v["pair_within"] == "rank",
		Cut: v.Number("cut"), ThirdPlace: v["third_place"] == "yes",
		PerRound: v["scenarios"] == "per-round", Scenarios: listOf[rules.ScenarioID](v, keyScenarioList),
		Tables: v.Number("tables"), sides: sideDraw(v["sides"]),
		RoundLength: time.Duration(v.Number("round_minutes")) * time.Minute, TrustPhones: v["phone_reports"] == "trust",
		Values: v,
	}
	if s.Format == LeagueFormat && e.state.Chosen["scenarios"] == "" {
		s.PerRound = false // a game's default gives way, since a league has no rounds
	}
	s.Name, err = cleanText(v["name"])
	if err != nil {
		return s, err
	}
	s.Place, err = cleanText(v["place"])
	if err != nil {
		return s, err
	}
	s.Date, err = spellTimes(v)
	if err != nil {
		return s, err
	}
	s.teams, err = parseTeamSettings(v)
	if err != nil {
		return s, err
	}
	s.Entry, err = parseEntrySettings(v)
	if err != nil {
		return s, err
	}
	if s.Cut == 1 {
		return s, textSetting("cut").Refuse(msg.Key("cut.too_small"))
	}
	s.bands, err = parseBands(cmp.Or(v["bands"], presets[0].values["bands"]))
	if err != nil {
		return s, err
	}
	s.ownPoints, s.byeCounts = rules.AwardsPoints(e.rules), byeCounts(rules.CountersOf(e.rules))
	if v["bye_points"] == "" {
		s.byePoints = s.bands.last().winner
	}
	if len(s.Scenarios) == 0 {
		for _, scenario := range rules.ScenariosOf(e.rules) {
			s.Scenarios = append(s.Scenarios, scenario.ID)
		}
	}
	return s, nil
}

func listOf[T ~string](v rules.Values, key string) []T {
	var list []T
	for _, item := range v.List(key) {
		list = append(list, T(item))
	}
	return list
}

// SuggestedRounds returns how many Swiss rounds leave at most one unbeaten player, and at least three.
func SuggestedRounds(players int) int {
	return max(3, bits.Len(uint(max(players, 1)-1)))
}
