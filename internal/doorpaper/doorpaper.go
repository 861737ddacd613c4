// Package doorpaper prints what the door needs: its list, the badges and the army lists. They hold private
// details and links, and so are kept apart from package pdf, whose documents go on the wall.
package doorpaper

import (
	"slices"

	"arbitro/internal/door"
	"arbitro/internal/entries"
	"arbitro/internal/hall"
	"arbitro/internal/i18n"
	"arbitro/internal/letterhead"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/tournament"
)

// Document names something that the door prints.
type Document string

// The documents.
const (
	DoorList Document = "door-list"
	Badges   Document = "badges"
	Lists    Document = "lists"
)

// Documents lists them all.
func Documents() []Document { return []Document{DoorList, Badges, Lists} }

// Name returns what the document is called.
func (d Document) Name() msg.Text { return msg.Key("document." + string(d)) }

// Source is what the documents are made from.
type Source struct {
	Event   *tournament.Event
	Entries *entries.Book
	Hall    *hall.State
	List    func(tournament.Player, entries.List) (entries.Content, error)

	Language i18n.Language // empty for the event's own
	Paper    string        // likewise
}

// job is one document, being printed.
type job struct {
	*paper.Book
	Source
	register *door.Register
}

// Compose lays a document out, for a preview, a printer or a file.
func Compose(d Document, from Source) (*paper.Document, error) {
	if len(from.Event.Players()) == 0 {
		return nil, msg.Conflict(msg.Key("paper.needs_players"))
	}
	book, shown, err := letterhead.NewBook(from.Event, from.Language, from.Paper)
	if err != nil {
		return nil, err
	}
	book.Part = book.Say.Text(d.Name())
	j := job{book, from, door.NewRegister(shown, from.Entries)}
	if err := map[Document]func() error{DoorList: j.doorList, Badges: j.badges, Lists: j.lists}[d](); err != nil {
		return nil, err
	}
	return book.Close(d.Name()), nil
}

// expected lists by surname the players who have a place.
func (j job) expected() []door.Line {
	return slices.DeleteFunc(j.register.BySurname(), func(l door.Line) bool { return !l.Active() })
}
