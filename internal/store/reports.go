package store

import (
	"cmp"
	"slices"
	"time"

	"arbitro/internal/hall"
	"arbitro/rules"
	"arbitro/tournament"
)

// reportRow has no foreign keys: a report outlives a round that is taken back, in case of an undo.
type reportRow struct {
	ID        int `gorm:"primaryKey"`
	Revision  int // the hall's, when the row was last written
	Round     int
	Redraws   int
	Scenario  rules.ScenarioID
	PlayerA   tournament.PlayerID
	PlayerB   tournament.PlayerID
	At        int64
	Answers   string
	Against   string
	Dismissed bool
}

func (reportRow) TableName() string { return "reports" }

// SaveReport adds a report, or replaces the one with its id. One that has no id gets the next.
func (tx *Tx) SaveReport(r hall.Report) error {
	revision, err := tx.reviseHall()
	if err != nil {
		return err
	}
	return tx.db.Save(&reportRow{
		ID: r.ID, Revision: revision, Round: r.Round, Redraws: r.Redraws, Scenario: r.Scenario,
		PlayerA: r.Players[rules.A], PlayerB: r.Players[rules.B], At: r.At.UnixMilli(),
		Answers: writeAnswers(r.Answers), Against: writeAnswers(r.Against), Dismissed: r.Dismissed,
	}).Error
}

func (row reportRow) report() (r hall.Report, err error) {
	r = hall.Report{ID: row.ID, At: time.UnixMilli(row.At), Dismissed: row.Dismissed, Meeting: hall.Meeting{
		Round: row.Round, Redraws: row.Redraws, Scenario: row.Scenario, Players: [2]tournament.PlayerID{row.PlayerA, row.PlayerB},
	}}
	if r.Answers, err = readAnswers(row.Answers); err == nil {
		r.Against, err = readAnswers(row.Against)
	}
	return r, err
}

// reportsSince brings the reports of an earlier state up to date. None is ever deleted.
func (tx *Tx) reportsSince(known *hall.State) ([]hall.Report, error) {
	var rows []reportRow
	if err := tx.db.Where("revision > ?", known.Revision).Find(&rows).Error; err != nil || len(rows) == 0 {
		return known.Reports, err
	}
	reports := slices.Clone(known.Reports)
	for _, row := range rows {
		r, err := row.report()
		if err != nil {
			return nil, err
		}
		at, found := slices.BinarySearchFunc(reports, r.ID, func(r hall.Report, id int) int { return cmp.Compare(r.ID, id) })
		if found {
			reports[at] = r
		} else {
			reports = slices.Insert(reports, at, r)
		}
	}
	return reports, nil
}
