package store

import (
	"cmp"
	"slices"
	"time"

	"arbitro/internal/hall"
	"arbitro/rules"
	"arbitro/tournament"
)

// submissionRow has no foreign keys: a submission outlives a round that is taken back, in case of an undo.
type submissionRow struct {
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
	Sender    hall.Sender
	Replaced  bool
	Attacker  rules.Who
	FactionA  rules.Faction
	FactionB  rules.Faction
}

func (submissionRow) TableName() string { return "reports" }

// SaveSubmission adds a submission, or replaces the one with its id.
func (tx *Tx) SaveSubmission(r hall.Submission) error {
	revision, err := tx.reviseHall()
	if err != nil {
		return err
	}
	return tx.db.Save(&submissionRow{
		ID: r.ID, Revision: revision, Round: r.Round, Redraws: r.Redraws, Scenario: r.Scenario,
		PlayerA: r.Players[rules.A], PlayerB: r.Players[rules.B], At: r.At.UnixMilli(),
		Answers: writeAnswers(r.Answers), Against: writeAnswers(r.Against), Dismissed: r.Dismissed,
		Sender: r.Sender, Replaced: r.Replaced, Attacker: r.Attacker, FactionA: r.Factions[rules.A], FactionB: r.Factions[rules.B],
	}).Error
}

func (row submissionRow) submission() (r hall.Submission, err error) {
	r = hall.Submission{
		ID: row.ID, At: time.UnixMilli(row.At), Sender: row.Sender, Replaced: row.Replaced, Dismissed: row.Dismissed,
		Meeting: hall.Meeting{Round: row.Round, Redraws: row.Redraws, Scenario: row.Scenario, Players: [2]tournament.PlayerID{row.PlayerA, row.PlayerB}},
		Sides:   hall.Sides{Attacker: row.Attacker, Factions: [2]rules.Faction{row.FactionA, row.FactionB}},
	}
	r.Answers, err = readAnswers(row.Answers)
	if err == nil {
		r.Against, err = readAnswers(row.Against)
	}
	return r, err
}

// submissionsSince brings the submissions of an earlier state up to date. None is ever deleted.
func (tx *Tx) submissionsSince(known *hall.State) ([]hall.Submission, error) {
	var rows []submissionRow
	if err := tx.db.Where("revision > ?", known.Revision).Find(&rows).Error; err != nil || len(rows) == 0 {
		return known.Submissions, err
	}
	all := slices.Clone(known.Submissions)
	for _, row := range rows {
		r, err := row.submission()
		if err != nil {
			return nil, err
		}
		at, found := slices.BinarySearchFunc(all, r.ID, func(r hall.Submission, id int) int { return cmp.Compare(r.ID, id) })
		if found {
			all[at] = r
		} else {
			all = slices.Insert(all, at, r)
		}
	}
	return all, nil
}
