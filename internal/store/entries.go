package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"arbitro/internal/entries"
	"arbitro/tournament"
)

// Book returns the private details as the file has them. It returns known, which may be nil, if that is
// still true. SQLite checks the entries and hands them over as one text, which is read only when needed.
func (tx *Tx) Book(known *entries.Book) (*entries.Book, error) {
	var revision int
	var audience entries.Audience
	if err := tx.db.Raw("SELECT revision, audience FROM entry_book").Row().Scan(&revision, &audience); err != nil {
		return nil, tx.unreadable(err)
	}
	if known != nil && known.Revision == revision {
		return known, nil
	}
	var text []byte
	if err := tx.db.Raw("SELECT json_group_object(player, json(details)) FROM entries").Row().Scan(&text); err != nil {
		return nil, tx.unreadable(err)
	}
	return entries.NewBook(revision, audience, func() (all map[tournament.PlayerID]entries.Entry) {
		_ = json.Unmarshal(text, &all) // it is valid JSON, and a value of the wrong type spoils no other
		return all
	}), nil
}

func (tx *Tx) reviseBook() error {
	return tx.db.Exec("UPDATE entry_book SET revision = revision + 1").Error
}

// SetAudience says who may read the army lists.
func (tx *Tx) SetAudience(audience entries.Audience) error {
	return tx.db.Exec("UPDATE entry_book SET revision = revision + 1, audience = ?", audience).Error
}

type entryRow struct {
	Player  tournament.PlayerID
	Details string
}

type stepRow struct {
	Change        int
	Player        tournament.PlayerID
	Before, After string
}

var (
	entriesTable = tableOf[entryRow]("entries")
	stepsTable   = tableOf[stepRow]("entry_steps")
)

func detailsOf(entry entries.Entry) string {
	text, _ := json.Marshal(entry) // it has only texts, numbers and flags
	return string(text)
}

// WriteEntries makes some steps in the file.
func (tx *Tx) WriteEntries(steps []entries.Step) error {
	if len(steps) == 0 {
		return nil
	}
	var filled []entryRow
	for _, step := range steps {
		if !step.After.IsEmpty() {
			filled = append(filled, entryRow{step.Player, detailsOf(step.After)})
		} else if err := tx.db.Exec("DELETE FROM entries WHERE player = ?", step.Player).Error; err != nil {
			return err
		}
	}
	return errors.Join(entriesTable.put(tx.db, filled), tx.reviseBook())
}

// patchWithSteps is the patch of a change that can be undone even if the patch itself is empty.
type patchWithSteps struct{ Patch }

func (patchWithSteps) isEmpty() bool { return false }

// LogWithSteps is Log for a change that may also, or only, have changed entries. Its steps are kept apart
// from its patch.
func (tx *Tx) LogWithSteps(entry Entry, patch Patch, steps []entries.Step) error {
	if len(steps) == 0 {
		return tx.Log(entry, patch)
	}
	if err := tx.Log(entry, patchWithSteps{patch}); err != nil {
		return err
	}
	change, err := tx.revision()
	if err != nil {
		return err
	}
	rows := make([]stepRow, len(steps))
	for i, step := range steps {
		rows[i] = stepRow{change, step.Player, detailsOf(step.Before), detailsOf(step.After)}
	}
	return stepsTable.put(tx.db, rows)
}

// EntrySteps returns what a change in the log did to the entries that have not been forgotten since.
func (tx *Tx) EntrySteps(change int) (steps []entries.Step, err error) {
	var text []byte
	err = tx.db.Raw(`SELECT json_group_array(json_object('Player', player, 'Before', json(before), 'After', json(after)))
		FROM entry_steps WHERE change = ?`, change).Row().Scan(&text)
	if err == nil {
		err = json.Unmarshal(text, &steps)
	}
	return steps, tx.unreadable(err)
}

// listsKept is how many of a player's lists stay in the file, so that a slip can be undone, and a phone
// cannot fill the disk.
const listsKept = 3

// SaveList keeps the content of a player's army list.
func (tx *Tx) SaveList(player tournament.PlayerID, content entries.Content) error {
	_, err := tx.db.Statement.ConnPool.ExecContext(tx.db.Statement.Context,
		"INSERT OR REPLACE INTO army_lists (player, digest, content) VALUES (?, ?, ?)", player, content.Digest(), content.Bytes)
	if err != nil {
		return err
	}
	return tx.db.Exec("DELETE FROM army_lists WHERE id IN (SELECT id FROM army_lists WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
		player, listsKept).Error
}

// List returns the content of a player's army list, and reports whether the file has it whole.
func (tx *Tx) List(player tournament.PlayerID, list entries.List) (content entries.Content, found bool, err error) {
	content.IsPDF = list.IsPDF
	err = tx.db.Raw("SELECT content FROM army_lists WHERE player = ? AND digest = ?", player, list.Digest).Row().Scan(&content.Bytes)
	if errors.Is(err, sql.ErrNoRows) {
		return content, false, nil
	}
	return content, err == nil && content.Digest() == list.Digest, tx.unreadable(err)
}

// furnishBook gives a new file the entries of another. The contents of lists were never in memory.
func (tx *Tx) furnishBook(book *entries.Book) error {
	var steps []entries.Step
	for player, entry := range book.All() {
		steps = append(steps, entries.Step{Player: player, After: entry})
	}
	return errors.Join(tx.WriteEntries(steps), tx.SetAudience(book.Audience))
}
