package store

import "arbitro/internal/hall"

// hallTables are beside the history, so a restore leaves them as they are: the links on printed sheets
// keep working, a referee who was removed stays out, and the clock runs on.
var hallTables = []string{"hall", "extra_time", "referees", "reports"}

// furnishHall gives a new file the links, the clock and the reports of another.
func (tx *Tx) furnishHall(h *hall.State) error {
	for _, referee := range h.Referees {
		if err := tx.AddReferee(referee); err != nil {
			return err
		}
	}
	for _, report := range h.Submissions {
		if err := tx.SaveSubmission(report); err != nil {
			return err
		}
	}
	return tx.SetBoard(h.Board)
}
