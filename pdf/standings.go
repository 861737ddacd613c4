package pdf

import (
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// standings prints the ranking after a round, for the wall.
func (j job) standings(round int) error {
	standings, err := j.view.Standings(round)
	if err != nil {
		return err
	}
	j.Part, j.When, j.Imprint = j.Say.Text(Standings.Name()), j.roundTitle(standings.Round), j.fingerprint()
	j.Begin(standings.Title, view.Join(j.playerCount(standings), j.view.Camps(round).Score))
	if j.inGroupStage(standings.Round) {
		return j.groupTables(round)
	}
	j.WallFigures(j.view.StandingsTable(standings))
	return nil
}

func (j job) playerCount(standings view.Standings) string {
	return j.Say.Text(msg.Key("roster.players").Count(len(standings.Rows)))
}

func (j job) roundTitle(round int) string {
	if round == 0 {
		return ""
	}
	return j.view.RoundTitle(round)
}
