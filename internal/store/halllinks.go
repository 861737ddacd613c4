package store

import "arbitro/internal/hall"

type renewalRow struct {
	hall.Pass
	Times int
}

var renewals = tableOf[renewalRow]("renewals")

func (tx *Tx) readLinks(state *hall.State) error {
	if err := tx.db.Raw("SELECT name, secret, role FROM referees ORDER BY name").Scan(&state.Helpers).Error; err != nil {
		return err
	}
	rows, err := renewals.read(tx.db)
	state.Renewals = make(map[hall.Pass]int, len(rows))
	for _, row := range rows {
		state.Renewals[row.Pass] = row.Times
	}
	return err
}

// AddHelper keeps a helper's secret.
func (tx *Tx) AddHelper(h hall.Helper) error {
	if _, err := tx.reviseHall(); err != nil {
		return err
	}
	return tx.db.Exec("INSERT INTO referees (name, secret, role) VALUES (?, ?, ?)", h.Name, h.Secret, h.Role).Error
}

// RemoveHelper forgets a helper's secret.
func (tx *Tx) RemoveHelper(h hall.Helper) error {
	if _, err := tx.reviseHall(); err != nil {
		return err
	}
	return tx.db.Exec("DELETE FROM referees WHERE name = ?", h.Name).Error
}

// SetRenewals keeps how often a pass has been replaced.
func (tx *Tx) SetRenewals(pass hall.Pass, times int) error {
	if _, err := tx.reviseHall(); err != nil {
		return err
	}
	return renewals.put(tx.db, []renewalRow{{pass, times}})
}
