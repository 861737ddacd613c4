package entries

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// The most bytes that an army list may have.
const (
	MaxPDF  = 2_000_000
	maxText = 20_000
)

// ListState is how far an army list has got. The zero ListState is missing.
type ListState string

// The states of a list.
const (
	Missing  ListState = ""
	HandedIn ListState = "handed-in"
	Approved ListState = "approved"
	SentBack ListState = "sent-back"
)

// listStates lists every state.
func listStates() []ListState { return []ListState{Missing, HandedIn, Approved, SentBack} }

// Word returns the state as commands and JSON have it.
func (s ListState) Word() string {
	if s == Missing {
		return "missing"
	}
	return string(s)
}

// Name returns what the state is called.
func (s ListState) Name() msg.Text { return msg.Key("list_state." + s.Word()) }

func parseListState(text string) (ListState, error) {
	var words []string
	for _, state := range listStates() {
		if strings.EqualFold(text, state.Word()) || text == string(state) {
			return state, nil
		}
		words = append(words, state.Word())
	}
	return Missing, msg.Invalid(msg.Key("value.choice").Str("Value", text).With("Choices", msg.AnyOf(words)))
}

// List is what is known of a player's army list. Its content is read only when somebody looks at it.
type List struct {
	State  ListState `json:"state,omitempty"`
	Points int       `json:"points,omitempty"` // 0 if not known
	Remark string    `json:"remark,omitempty"` // to the player, on why it was sent back
	Digest string    `json:"sha256,omitempty"` // of the content; empty for a list on paper
	IsPDF  bool      `json:"pdf,omitempty"`
}

// HasContent reports whether there is a text or a PDF to look at.
func (l List) HasContent() bool { return l.Digest != "" }

// IsOver reports whether the list costs more than an event allows.
func (l List) IsOver(e *tournament.Event) bool {
	limit := e.Settings().Entry.ListPoints
	return limit > 0 && l.Points > limit
}

// Content is an army list itself.
type Content struct {
	Bytes []byte
	IsPDF bool // or else it is text in UTF-8
}

// Digest names the content.
func (c Content) Digest() string {
	sum := sha256.Sum256(c.Bytes)
	return hex.EncodeToString(sum[:])
}

// Ending returns how the name of a file with the content ends.
func (c Content) Ending() string {
	if c.IsPDF {
		return ".pdf"
	}
	return ".txt"
}

// TooLarge is the error of a list that is over its limit.
func TooLarge() error {
	return msg.Invalid(msg.Key("lists.too_large").Int("Megabytes", MaxPDF/1_000_000).Int("Kilobytes", maxText/1000))
}

// ReadContent tells a PDF from a text by their bytes, and refuses anything else.
func ReadContent(data []byte) (Content, error) {
	if len(data) > MaxPDF {
		return Content{}, TooLarge()
	}
	if bytes.HasPrefix(data, []byte("%PDF-")) {
		return Content{Bytes: data, IsPDF: true}, nil
	}
	text := strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(data)))
	switch {
	case !utf8.ValidString(text), strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return Content{}, msg.Invalid(msg.Key("lists.unreadable"))
	case text == "":
		return Content{}, msg.Invalid(msg.Key("lists.empty"))
	case len(text) > maxText:
		return Content{}, TooLarge()
	}
	return Content{Bytes: []byte(text)}, nil
}

// Audience says who may read a list, besides its player and the organiser.
type Audience string

// The audiences.
const (
	Nobody    Audience = ""
	Opponents Audience = "opponents"
	Everybody Audience = "all"
)

// Public is the reader who has no link of their own.
const Public tournament.PlayerID = 0

// Shows reports whether a reader may see a player's list. The event is the one that the public sees, so
// that a list gives away no pairing that is held back. A list that was sent back is not the one played.
func (b *Book) Shows(public *tournament.Event, of, reader tournament.PlayerID) bool {
	if b.Audience == Nobody && reader != of {
		return false
	}
	list, p := b.Of(of).List, public.Player(of)
	switch {
	case !list.HasContent() || p.ID == 0:
		return false
	case reader == of:
		return true
	case list.State == SentBack || list.State == Missing || p.Waiting:
		return false
	}
	return b.Audience == Everybody || slices.Contains(OpponentsOf(public, reader), of)
}

// OpponentsOf lists those whom a player has been paired with, the latest first.
func OpponentsOf(e *tournament.Event, player tournament.PlayerID) (opponents []tournament.PlayerID) {
	for round := e.LastRound(); round > 0 && player != Public; round-- {
		g, plays := e.GameOf(round, player)
		seat, _ := g.SeatOf(player)
		if other := g.Seats[seat.Other()].Player; plays && !slices.Contains(opponents, other) {
			opponents = append(opponents, other)
		}
	}
	return opponents
}

// CheckOpenTo refuses a player's own handing in of a list that others may have read, or that is approved.
// The organiser opens it again by sending it back.
func (b *Book) CheckOpenTo(player tournament.PlayerID) error {
	switch state := b.Of(player).List.State; {
	case state == Approved:
		return msg.Conflict(msg.Key("lists.closed.approved"))
	case state == HandedIn && b.Audience != Nobody:
		return msg.Conflict(msg.Key("lists.closed.revealed"))
	}
	return nil
}
