package store

import (
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"arbitro/internal/msg"
)

// EntryState says whether a logged change is in force.
type EntryState string

// The states of an entry.
const (
	Done      EntryState = "done"
	Undone    EntryState = "undone"    // it can be redone
	Discarded EntryState = "discarded" // it was undone, and something else was done since
	Remark    EntryState = "remark"    // it has no patch: the event's creation, an undo, a redo
)

// Entry is one line of the event's history.
type Entry struct {
	ID    int
	At    time.Time
	Via   string // the front end that it came from
	Who   string // the person, where the front end knows
	State EntryState
	Text  msg.Text
}

type logRow struct {
	ID    int `gorm:"primaryKey"`
	At    string
	Via   string
	Who   string
	State string
	Text  string
}

func (logRow) TableName() string { return "log" }

type patchRow struct {
	Entry int `gorm:"primaryKey;autoIncrement:false"`
	Rows  string
}

func (patchRow) TableName() string { return "patches" }

// revision returns a number that grows with every change, by whichever process.
func (tx *Tx) revision() (revision int, err error) {
	err = tx.db.Raw("SELECT max(id) FROM log").Row().Scan(&revision)
	return revision, tx.unreadable(err)
}

// Recorded is a patch to a state of any kind.
type Recorded interface {
	isEmpty() bool
	encode() string
}

func (p PatchOf[S]) isEmpty() bool { return len(p) == 0 }

// Log adds an entry to the history. With a patch it is a change that can be undone, and whatever
// could be redone no longer can. Without one it is a remark.
func (tx *Tx) Log(entry Entry, patch Recorded) error {
	text, err := json.Marshal(entry.Text)
	if err != nil {
		return err
	}
	row := logRow{At: entry.At.Format(time.RFC3339), Via: entry.Via, Who: entry.Who, State: string(Done), Text: string(text)}
	if patch == nil || patch.isEmpty() {
		row.State = string(Remark)
		return tx.db.Create(&row).Error
	}
	if err := tx.db.Model(&logRow{}).Where("state = ?", Undone).Update("state", Discarded).Error; err != nil {
		return err
	}
	if err := tx.db.Create(&row).Error; err != nil {
		return err
	}
	return tx.db.Create(&patchRow{Entry: row.ID, Rows: patch.encode()}).Error
}

// Mark changes an entry's state.
func (tx *Tx) Mark(id int, state EntryState) error {
	return tx.db.Model(&logRow{ID: id}).Update("state", state).Error
}

// Patch returns what an entry changed.
func (tx *Tx) Patch(id int) (Patch, error) { return stateKinds.patchOf(tx, id) }

func (kinds schema[S]) patchOf(tx *Tx, id int) (PatchOf[S], error) {
	var row patchRow
	if err := tx.db.Take(&row, id).Error; err != nil {
		return nil, tx.unreadable(err)
	}
	patch, err := kinds.decode(tx.db, row.Rows)
	return patch, tx.unreadable(err)
}

// Entries returns the whole history, oldest first.
func (tx *Tx) Entries() ([]Entry, error) {
	return tx.entries(tx.db.Raw("SELECT * FROM log ORDER BY id"))
}

// Entry returns one entry, if there is one with that id.
func (tx *Tx) Entry(id int) (entry Entry, found bool, err error) {
	entries, err := tx.entries(tx.db.Raw("SELECT * FROM log WHERE id = ?", id))
	if len(entries) == 0 {
		return entry, false, err
	}
	return entries[0], true, nil
}

// Steps returns the entries that an undo and a redo would act on. Either is zero if there is none.
func (tx *Tx) Steps() (undo, redo Entry, err error) {
	entries, err := tx.entries(tx.db.Raw(`SELECT * FROM log WHERE id IN (
		(SELECT max(id) FROM log WHERE state = 'done'), (SELECT min(id) FROM log WHERE state = 'undone'))`))
	for _, entry := range entries {
		if entry.State == Done {
			undo = entry
		} else {
			redo = entry
		}
	}
	return undo, redo, err
}

func (tx *Tx) entries(query *gorm.DB) ([]Entry, error) {
	var rows []logRow
	if err := query.Scan(&rows).Error; err != nil {
		return nil, tx.unreadable(err)
	}
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		at, err := time.Parse(time.RFC3339, row.At)
		if err != nil {
			return nil, tx.unreadable(err)
		}
		entries[i] = Entry{ID: row.ID, At: at, Via: row.Via, Who: row.Who, State: EntryState(row.State)}
		if err := json.Unmarshal([]byte(row.Text), &entries[i].Text); err != nil {
			return nil, tx.unreadable(err)
		}
	}
	return entries, nil
}
