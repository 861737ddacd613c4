package pdf

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// leadersWay charts the leaders' places after each round. One round makes no line, and a long event
// shows its last rounds.
func (j job) leadersWay(final view.Standings) error {
	const mostLeaders, mostRounds = 5, 12
	leaders, last := final.Rows[:min(mostLeaders, len(final.Rows))], j.event.LastRound()
	if len(j.event.OpenTables(last)) > 0 {
		last--
	}
	if last < 2 || len(leaders) < 3 || j.view.InLeague() {
		return nil
	}
	var steps []string
	courses := make([]paper.Course, len(leaders))
	for round := max(1, last-mostRounds+1); round <= last; round++ {
		standings, err := j.view.Standings(round)
		if err != nil {
			return err
		}
		steps = append(steps, j.Say.Text(msg.Key("paper.round_short").Int("Round", round)))
		for i, leader := range leaders {
			courses[i].Name, courses[i].Places = leader.Player, append(courses[i].Places, placeOf(standings, leader.ID))
		}
	}
	j.Chapter(j.Say.Key("chart.leaders"), []paper.Strip{j.Courses(steps, courses, j.Measure())})
	return nil
}

func placeOf(standings view.Standings, player tournament.PlayerID) int {
	if i := slices.IndexFunc(standings.Rows, func(row view.Standing) bool { return row.ID == player }); i >= 0 {
		return standings.Rows[i].Place
	}
	return 0
}

// recordBars charts the wins, draws and losses of each faction, army or side.
func (j job) recordBars(records []view.WinRecord, width float64) []paper.Strip {
	keys := []paper.Key{
		{Name: j.Say.Key("chart.won"), Shade: paper.Solid},
		{Name: j.Say.Key("chart.drawn"), Shade: paper.Hollow},
		{Name: j.Say.Key("chart.lost"), Shade: paper.Pale},
	}
	bars := make([]paper.Bar, len(records))
	for i, r := range records {
		bars[i] = paper.Bar{Name: r.Name, Remark: j.Say.Decimal(r.Share(), 0) + "%", Shares: []paper.Share{
			{Count: r.Wins, Shade: paper.Solid}, {Count: r.Draws, Shade: paper.Hollow}, {Count: r.Losses, Shade: paper.Pale},
		}}
	}
	return j.Bars(keys, bars, "", width)
}

// scenarioBars charts who won each scenario. Only two factions can pull a bar from its two ends.
func (j job) scenarioBars(stories []view.ScenarioStory) []paper.Strip {
	game := j.event.Game()
	if len(game.Factions) != 2 {
		return nil
	}
	keys := []paper.Key{
		{Name: j.Say.Text(game.FactionName(game.Factions[0])), Shade: paper.Solid},
		{Name: j.Say.Key("paper.draws"), Shade: paper.Hollow},
		{Name: j.Say.Text(game.FactionName(game.Factions[1])), Shade: paper.Pale},
	}
	bars := make([]paper.Bar, len(stories))
	for i, s := range stories {
		bars[i] = paper.Bar{Name: s.Name, Remark: view.Join(j.Say.Decimal(s.MeanVP, 1), j.Say.Decimal(s.MeanLead, 1)), Shares: []paper.Share{
			{Count: s.WinsBy[game.Factions[0]], Shade: paper.Solid}, {Count: s.Draws, Shade: paper.Hollow}, {Count: s.WinsBy[game.Factions[1]], Shade: paper.Pale},
		}}
	}
	return j.Bars(keys, bars, view.Join(j.Say.Key("paper.mean_vp"), j.Say.Key("paper.mean_margin")), j.Measure())
}
