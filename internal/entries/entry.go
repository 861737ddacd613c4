// Package entries holds what the organiser knows of the players and the public must not: addresses,
// notes, payments, army lists and the values of private fields. It does no I/O.
//
// None of it is part of the tournament, so nothing that is made from an event can give it away. It is
// kept beside the history, in no patch and no sentence of the log, and so can be erased for good.
package entries

import (
	"maps"
	"reflect"
	"sync"

	"arbitro/internal/money"
	"arbitro/tournament"
)

// Entry is one player's private details. Its JSON is part of the file format.
type Entry struct {
	Email string `json:"email,omitempty"`
	Phone string `json:"phone,omitempty"`
	Note  string `json:"note,omitempty"`
	// In doubles the address and the phone above are the first person's, and these the second's.
	PartnerEmail string `json:"partner_email,omitempty"`
	PartnerPhone string `json:"partner_phone,omitempty"`

	// FormerName is the name under which the player was first entered, once it has been corrected.
	FormerName string `json:"former_name,omitempty"`

	Payment Payment      `json:"payment,omitzero"`
	OwnFee  *money.Cents `json:"own_fee,omitempty"` // nil for the event's, and 0 if it is waived
	// OnSheet is the payment that a sign-up sheet last stated. Until the sheet states another, it does not
	// overrule what was taken at the door.
	OnSheet Payment `json:"on_sheet,omitzero"`

	List       List              `json:"list,omitzero"`
	AsksToDrop bool              `json:"asks_to_drop,omitempty"`
	Fields     map[string]string `json:"fields,omitempty"` // by the field's ID
}

// Equal reports whether two entries say the same.
func (e Entry) Equal(other Entry) bool {
	same := maps.Equal(e.Fields, other.Fields)
	e.Fields, other.Fields = nil, nil
	return same && reflect.DeepEqual(e, other)
}

// IsEmpty reports whether an entry says nothing.
func (e Entry) IsEmpty() bool { return e.Equal(Entry{}) }

// Value returns a player's value of one of the organiser's fields, be it public or private.
func (e Entry) Value(event *tournament.Event, player tournament.PlayerID, f tournament.Field) string {
	if f.Public {
		return event.FieldValue(player, f.ID)
	}
	return e.Fields[f.ID]
}

// Book is every entry at one moment. It never changes, and the zero Book is empty. A player's id never
// comes to mean somebody else, so an entry may outlast its player, and is theirs again after an undo.
type Book struct {
	Revision int // grows with every change, by whichever process
	Audience Audience

	entries func() map[tournament.PlayerID]Entry
}

// NewBook returns a book that reads its entries when one is first asked for. Most commands ask for none.
func NewBook(revision int, audience Audience, read func() map[tournament.PlayerID]Entry) *Book {
	return &Book{revision, audience, sync.OnceValue(read)}
}

// All returns the entries that are not empty, for reading only.
func (b *Book) All() map[tournament.PlayerID]Entry {
	if b.entries == nil {
		return nil
	}
	return b.entries()
}

// Of returns a player's entry, which may be empty.
func (b *Book) Of(player tournament.PlayerID) Entry { return b.All()[player] }

// HoldsDetails reports whether the book has anything but the names that were corrected.
func (b *Book) HoldsDetails() bool {
	for _, entry := range b.All() {
		if !entry.Equal(Entry{FormerName: entry.FormerName}) {
			return true
		}
	}
	return false
}

// AskingToDrop lists the players who have asked to drop, and are still in the event.
func (b *Book) AskingToDrop(e *tournament.Event) (asking []tournament.Player) {
	all := b.All()
	if len(all) == 0 {
		return nil
	}
	for _, p := range e.Players() {
		if all[p.ID].AsksToDrop && !p.Dropped && !p.Disqualified {
			asking = append(asking, p)
		}
	}
	return asking
}
