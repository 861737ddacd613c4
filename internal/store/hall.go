package store

import (
	"time"

	"arbitro/internal/hall"
	"arbitro/rules"
	"arbitro/tournament"
)

// hallRow holds moments and durations in milliseconds.
type hallRow struct {
	ID           int `gorm:"primaryKey"`
	Revision     int
	LinkKey      string
	Address      string
	Announcement string
	HeldFrom     int
	RankingHeld  bool
	ClockRound   int
	ClockSince   int64 // 0 while the clock stands
	ClockSpent   int64
	ClockAdded   int64
}

func (hallRow) TableName() string { return "hall" }

type extraTimeRow struct {
	PlayerA tournament.PlayerID
	PlayerB tournament.PlayerID
	Extra   int64
}

func (extraTimeRow) TableName() string { return "extra_time" }

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

// Hall returns the hall as the file has it. It returns known, which may be nil, if that is still
// true, and otherwise reads only the submissions that have changed since.
func (tx *Tx) Hall(known *hall.State) (*hall.State, error) {
	var revision int
	if err := tx.db.Raw("SELECT revision FROM hall").Row().Scan(&revision); err != nil {
		return nil, tx.unreadable(err)
	}
	if known == nil || known.Revision > revision {
		known = &hall.State{}
	}
	if known.Revision == revision {
		return known, nil
	}
	controls, err := tx.controls()
	if err != nil {
		return nil, tx.unreadable(err)
	}
	state := &hall.State{Revision: revision, Controls: controls}
	if err := tx.readLinks(state); err != nil {
		return nil, tx.unreadable(err)
	}
	state.Choices, err = captainChoices.read(tx.db)
	if err != nil {
		return nil, tx.unreadable(err)
	}
	state.Submissions, err = tx.submissionsSince(known)
	return state, tx.unreadable(err)
}

func (tx *Tx) controls() (hall.Controls, error) {
	var row hallRow
	if err := tx.db.Take(&row).Error; err != nil {
		return hall.Controls{}, err
	}
	clock := hall.Clock{Round: row.ClockRound, Spent: milliseconds(row.ClockSpent), Added: milliseconds(row.ClockAdded)}
	if row.ClockSince != 0 {
		clock.Since = time.UnixMilli(row.ClockSince)
	}
	var extras []extraTimeRow
	err := tx.db.Find(&extras).Error
	for _, extra := range extras {
		clock.Grants = append(clock.Grants, hall.Grant{Players: [2]tournament.PlayerID{extra.PlayerA, extra.PlayerB}, Time: milliseconds(extra.Extra)})
	}
	return hall.Controls{
		Key: row.LinkKey, Address: row.Address, Announcement: row.Announcement,
		HeldFrom: row.HeldFrom, RankingHeld: row.RankingHeld, Clock: clock,
	}, err
}

// reviseHall takes the hall to its next revision, which is how every process learns of a change.
func (tx *Tx) reviseHall() (revision int, err error) {
	err = tx.db.Raw("UPDATE hall SET revision = revision + 1 RETURNING revision").Row().Scan(&revision)
	return revision, err
}

// SetControls replaces what the organiser has set for the hall.
func (tx *Tx) SetControls(c hall.Controls) (err error) {
	row := hallRow{
		ID: 1, LinkKey: c.Key, Address: c.Address, Announcement: c.Announcement, HeldFrom: c.HeldFrom, RankingHeld: c.RankingHeld,
		ClockRound: c.Clock.Round, ClockSpent: c.Clock.Spent.Milliseconds(), ClockAdded: c.Clock.Added.Milliseconds(),
	}
	if c.Clock.Running() {
		row.ClockSince = c.Clock.Since.UnixMilli()
	}
	row.Revision, err = tx.reviseHall()
	if err != nil {
		return err
	}
	if err := tx.db.Exec("DELETE FROM extra_time").Error; err != nil {
		return err
	}
	for _, grant := range c.Clock.Grants {
		if err := tx.db.Create(&extraTimeRow{grant.Players[rules.A], grant.Players[rules.B], grant.Time.Milliseconds()}).Error; err != nil {
			return err
		}
	}
	return tx.db.Save(&row).Error
}
