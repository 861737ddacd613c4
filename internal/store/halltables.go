package store

import "arbitro/internal/hall"

// hallTables are beside the history, so a restore leaves them as they are: the links on printed sheets
// keep working, a helper who was removed stays out, and the clock runs on.
var hallTables = []string{"hall", "extra_time", "referees", "renewals", "captain_choices", "reports"}

// furnishHall gives a new file the links, the clock and the reports of another.
func (tx *Tx) furnishHall(h *hall.State) error {
	for _, helper := range h.Helpers {
		if err := tx.AddHelper(helper); err != nil {
			return err
		}
	}
	for pass, times := range h.Renewals {
		if err := tx.SetRenewals(pass, times); err != nil {
			return err
		}
	}
	if err := captainChoices.put(tx.db, h.Choices); err != nil {
		return err
	}
	for _, report := range h.Submissions {
		if err := tx.SaveSubmission(report); err != nil {
			return err
		}
	}
	return tx.SetControls(h.Controls)
}
