package tournament

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament/internal/teams"
)

// boardsBy is how a match gets its boards.
type boardsBy string

// The ways to set boards.
const (
	boardsByRank     boardsBy = "rank"
	boardsByOrder    boardsBy = "order"
	boardsAtRandom   boardsBy = "random"
	boardsByCaptains boardsBy = "captains"
)

// teamSettings are the settings of a team event.
type teamSettings struct {
	size    int // 0 in any other event
	scoring teams.Scoring
	ranking []teams.Figure
	boards  boardsBy
}

const largestTeam = 12

// teamSettingList describes the settings of a team event. The first makes it one.
func teamSettingList() rules.Settings {
	ranking := rules.Setting{Key: "team_ranking", Kind: rules.ListOf, Default: "match_points,game_points,opponents"}
	for _, figure := range teams.Figures() {
		ranking.Choices = append(ranking.Choices, rules.Choice{ID: string(figure), Label: msg.Key("team_figure." + string(figure))})
	}
	return rules.Settings{
		numberSetting("team_size", "", 2, largestTeam),
		rules.ChoiceSetting("boards", string(boardsByRank), string(boardsByOrder), string(boardsAtRandom), string(boardsByCaptains)),
		{Key: "match_points", Kind: rules.FreeText, Default: "2-1-0"},
		numberSetting("match_margin", "1", 1, largestTeam*mostPoints),
		textSetting("match_cap"),
		ranking,
	}
}

// hidesTeamSetting leaves another event only the setting that makes it a team event, while it still can, and
// keeps from a team event what it cannot be combined with.
func (e *Event) hidesTeamSetting(key string) bool {
	if e.hasTeams() {
		return slices.Contains([]string{keyGroups, keyLives, keyDoubles, keyEarlyLeavers}, key)
	}
	_, isTeams := teamSettingList().Find(key)
	return isTeams && (key != "team_size" || e.LastRound() > 0 || e.checkFitForTeams() != nil)
}

var dashedNumbers = regexp.MustCompile(`^\d{1,5}(-\d{1,5})*$`)

// readDashed reads "2-1-0". It returns nil for anything else.
func readDashed(text string) (numbers []int) {
	text = strings.NewReplacer(" ", "", "–", "-").Replace(text)
	if !dashedNumbers.MatchString(text) {
		return nil
	}
	for word := range strings.SplitSeq(text, "-") {
		n, _ := strconv.Atoi(word) // the pattern allows only a few digits
		numbers = append(numbers, n)
	}
	return numbers
}

func parseTeamSettings(v rules.Values) (teamSettings, error) {
	s := teamSettings{size: v.Number("team_size"), ranking: listOf[teams.Figure](v, "team_ranking"), boards: boardsBy(v["boards"])}
	points := readDashed(v["match_points"])
	if len(points) != 3 || points[0] < points[1] || points[1] < points[2] || points[0] == points[2] {
		return s, textSetting("match_points").Refuse(msg.Key("teams.bad_points").Str("Value", v["match_points"]))
	}
	s.scoring = teams.Scoring{Win: points[0], Draw: points[1], Loss: points[2], Margin: v.Number("match_margin")}
	if typed := v["match_cap"]; typed != "" && !strings.EqualFold(typed, "none") {
		limits := readDashed(typed)
		if len(limits) != 2 || limits[0] >= limits[1] {
			return s, textSetting("match_cap").Refuse(msg.Key("teams.bad_cap").Str("Value", typed))
		}
		s.scoring.Least, s.scoring.Most = limits[0], limits[1]
	}
	if len(s.ranking) == 0 || !s.ranking[0].IsOwn() {
		return s, textSetting("team_ranking").Refuse(msg.Key("teams.bad_ranking"))
	}
	return s, nil
}

// checkTeamSettings refuses a change of the kind of event once it has begun, and settings that would do nothing.
func (e *Event) checkTeamSettings(before Settings) error {
	withMatches := len(within(e.state.Matches, 1)) > 0
	if e.LastRound() > 0 && (e.settings.teams.size != before.teams.size || withMatches != e.hasTeams()) {
		return msg.Conflict(msg.Key("teams.size_fixed"))
	}
	if e.hasTeams() {
		return e.checkFitForTeams()
	}
	for _, s := range teamSettingList()[1:] {
		if e.state.Chosen[s.Key] != "" && e.settings.Values[s.Key] != before.Values[s.Key] {
			return s.Refuse(msg.Key("teams.only"))
		}
	}
	return nil
}

// checkFitForTeams refuses the formats in which teams cannot be paired.
func (e *Event) checkFitForTeams() error {
	var other msg.Text
	switch s := e.settings; {
	case s.Format != Swiss && !s.isRoundRobin():
		other = msg.Key("setting.format." + string(s.Format))
	case s.Groups() > 0:
		other = textSetting(keyGroups).Label()
	case s.Lives() > 0:
		other = textSetting(keyLives).Label()
	case s.Doubles():
		other = textSetting(keyDoubles).Label()
	case s.annulsLeavers():
		other = textSetting(keyEarlyLeavers).Label()
	default:
		return nil
	}
	return msg.Conflict(msg.Key("teams.not_with").With("Other", other))
}
