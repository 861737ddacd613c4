package tournament

import (
	"maps"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
)

const (
	keyGroups       = "groups"
	keyLives        = "lives"
	keyEarlyLeavers = "early_leavers"
	keyDoubles      = "doubles"
	keyOpponents    = "league_opponents"
	keyMeetings     = "league_meetings"
	keyDays         = "league_days"
	keyLeagueRank   = "league_ranking"
	keyLeastGames   = "least_games"
	keyLeagueState  = "league_state"
)

var leagueKeys = []string{keyOpponents, keyMeetings, keyDays, keyLeagueRank, keyLeastGames, keyLeagueState}

// formatSettings describes the settings of seeding, of doubles, and of the formats beyond Swiss rounds.
func formatSettings() rules.Settings {
	const mostLives, mostMeetings, mostOpponents, mostDays, mostGames = 9, 99, 200, 365, 1000
	return rules.Settings{
		rules.ChoiceSetting(keyFirstRound, "drawn", "seeded"),
		numberSetting(keyLives, "0", 0, mostLives),
		numberSetting(keyGroups, "0", 0, maxCut/2),
		rules.ChoiceSetting(keyEarlyLeavers, "keep", "annul"),
		numberSetting(keyOpponents, "0", 0, mostOpponents),
		numberSetting(keyMeetings, "1", 1, mostMeetings),
		numberSetting(keyDays, "7", 1, mostDays),
		rules.ChoiceSetting(keyLeagueRank, "points", "per-game"),
		numberSetting(keyLeastGames, "0", 0, mostGames),
		rules.ChoiceSetting(keyLeagueState, "open", "closed"),
		rules.ChoiceSetting(keyDoubles, "no", "yes"),
	}
}

// Groups returns into how many groups the field is dealt, or 0.
func (s Settings) Groups() int { return s.Values.Number(keyGroups) }

// Lives returns after how many losses a player is out, or 0.
func (s Settings) Lives() int { return s.Values.Number(keyLives) }

// Doubles reports whether each entrant is a pair.
func (s Settings) Doubles() bool { return s.Values[keyDoubles] == "yes" }

func (s Settings) isRoundRobin() bool { return s.Format == RoundRobin || s.Format == DoubleRoundRobin }

// hasNoUseFor reports whether the format in force does nothing with a setting, which is then not offered.
func (e *Event) hasNoUseFor(key string) bool {
	s := e.settings
	switch {
	case e.hidesTeamSetting(key):
		return true
	case slices.Contains(leagueKeys, key):
		return s.Format != LeagueFormat || (key == keyDays && s.Values.Number(keyOpponents) == 0)
	case key == keyGroups, key == keyEarlyLeavers:
		return !s.isRoundRobin()
	case key == keyFirstRound:
		return s.Format != Swiss
	case key == keyLives:
		return s.Format != Swiss || (s.Lives() == 0 && e.LastRound() > 0)
	case key == keyDoubles:
		return !s.Doubles() && e.LastRound() > 0
	case s.Format == LeagueFormat:
		return slices.Contains([]string{"rounds", "pair_within", "club_rounds", "factions", "cut", "third_place", "tables", "scenarios", "sides", "round_minutes"}, key)
	}
	return s.Lives() > 0 && slices.Contains([]string{"rounds", "cut", "third_place"}, key)
}

// withFormatImplied lets groups that are asked for bring their round robin with them.
func (e *Event) withFormatImplied(values rules.Values) rules.Values {
	groups, _ := strconv.Atoi(values[keyGroups]) // what is no number is refused later
	if _, given := values["format"]; given || groups == 0 || e.settings.Format != Swiss {
		return values
	}
	implied := rules.Values{"format": string(RoundRobin)}
	maps.Copy(implied, values)
	return implied
}

// checkCombination refuses settings that make no sense together.
func (e *Event) checkCombination() error {
	s, league := e.settings, e.isLeague()
	for _, clash := range []struct {
		holds  bool
		reason msg.Text
	}{
		{s.Groups() == 1, msg.Key("clash.one_group")},
		{s.Groups() > 0 && !s.isRoundRobin(), msg.Key("clash.groups_format")},
		{s.Groups() > 0 && s.Cut > 0 && s.Cut < s.Groups(), msg.Key("clash.groups_cut").Int("Groups", s.Groups()).Int("Size", s.Cut)},
		{s.Lives() > 0 && s.Format != Swiss, msg.Key("clash.lives_format")},
		{s.Lives() > 0 && s.Cut > 0, msg.Key("clash.lives_cut")},
		{s.seeded() && s.Format != Swiss && s.Groups() == 0, msg.Key("clash.seeded_format")},
		{s.annulsLeavers() && !s.isRoundRobin(), msg.Key("clash.leavers_format")},
		{league && s.Cut > 0, msg.Key("clash.league_cut")},
		{league && (s.Tables > 0 || s.PerRound), msg.Key("clash.league_tables")},
	} {
		if clash.holds {
			return msg.Conflict(clash.reason)
		}
	}
	for _, setting := range e.withOwnDefaults(formatSettings()) {
		if !league && slices.Contains(leagueKeys, setting.Key) && s.Values[setting.Key] != setting.Default {
			return msg.Conflict(msg.Key("clash.league_only").With("Label", setting.Label()).Str("Key", setting.Key))
		}
	}
	return nil
}

// checkFormatChange refuses settings that make no sense, and a way into or out of a format whose games
// no other can take over.
func (e *Event) checkFormatChange(before Settings) error {
	if err := e.checkCombination(); err != nil {
		return err
	}
	switch s := e.settings; {
	case e.LastRound() == 0:
	case s.Groups() != before.Groups():
		return msg.Conflict(msg.Key("groups.fixed"))
	case (s.Format == LeagueFormat) != (before.Format == LeagueFormat):
		return msg.Conflict(msg.Key("league.format_fixed"))
	}
	return nil
}
