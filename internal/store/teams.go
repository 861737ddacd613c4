package store

import (
	"arbitro/internal/hall"
	t "arbitro/tournament"
)

type matchRow struct {
	Round        int
	TeamA, TeamB t.TeamID
	Table, Slot  int
	Notes        string
}

func rowOfMatch(m t.TeamMatch) matchRow {
	return matchRow{m.Round, m.Teams[0], m.Teams[1], m.Table, m.Slot, writeWords(m.Notes)}
}

func matchOfRow(r matchRow) (t.TeamMatch, error) {
	return t.TeamMatch{Round: r.Round, Teams: [2]t.TeamID{r.TeamA, r.TeamB}, Table: r.Table, Slot: r.Slot, Notes: readWords[t.Note](r.Notes)}, nil
}

var captainChoices = tableOf[hall.SecretChoice]("captain_choices")

// KeepChoice keeps a captain's choice, in place of any that they had made for the step. Those of earlier
// rounds have had their day.
func (tx *Tx) KeepChoice(choice hall.SecretChoice) error {
	if _, err := tx.reviseHall(); err != nil {
		return err
	}
	if err := tx.db.Exec("DELETE FROM captain_choices WHERE round < ?", choice.Round).Error; err != nil {
		return err
	}
	return captainChoices.put(tx.db, []hall.SecretChoice{choice})
}

// ForgetChoices takes back the choices of a match from one step on.
func (tx *Tx) ForgetChoices(sitting hall.Sitting, from int) error {
	if _, err := tx.reviseHall(); err != nil {
		return err
	}
	return tx.db.Exec("DELETE FROM captain_choices WHERE sitting = ? AND step >= ?", sitting, from).Error
}
