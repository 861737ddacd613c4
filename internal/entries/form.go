package entries

import (
	"maps"
	"net/mail"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Detail names one thing that can be typed into an entry.
type Detail string

// The details.
const (
	Email      Detail = "email"
	Phone      Detail = "phone"
	Note       Detail = "note"
	OwnFee     Detail = "own_fee"
	Paid       Detail = "paid"
	ListPoints Detail = "list_points"
	ListStatus Detail = "list_state"
	ListRemark Detail = "list_remark"

	PartnerEmail Detail = "partner_email"
	PartnerPhone Detail = "partner_phone"
)

// Details lists them all, each after any that it depends on.
func Details() []Detail {
	return []Detail{Email, Phone, PartnerEmail, PartnerPhone, Note, OwnFee, Paid, ListPoints, ListStatus, ListRemark}
}

// Name returns what the detail is called.
func (d Detail) Name() msg.Text { return msg.Key("role." + string(d)) }

// Form is what somebody has typed about a player. Whatever it leaves out stays as it is, so two people can
// change different details at once. An empty text clears its detail.
type Form struct {
	Details map[Detail]string
	Fields  map[string]string // the organiser's own, by name
	List    *Content          // an army list that is handed in
	Sheet   bool              // it comes from a sign-up sheet, whose addresses are kept however they are written
}

// With returns a form of one detail.
func With(detail Detail, text string) Form { return Form{Details: map[Detail]string{detail: text}} }

// IsEmpty reports whether the form would change nothing.
func (f Form) IsEmpty() bool { return len(f.Details)+len(f.Fields) == 0 && f.List == nil }

const (
	longestNote    = 2000
	mostListPoints = 1_000_000
)

// IsAddress reports whether a text is one e-mail address, and nothing more.
func IsAddress(text string) bool {
	parsed, err := mail.ParseAddress(text)
	return err == nil && parsed.Address == text && strings.Contains(text[strings.LastIndex(text, "@"):], ".")
}

// Typed returns a detail as a form would state it.
func (e Entry) Typed(detail Detail) msg.Text {
	switch {
	case detail == OwnFee && e.OwnFee != nil:
		return e.OwnFee.Text()
	case detail == Paid && e.Payment.InFull:
		return msg.Key("cli.yes")
	case detail == Paid && e.Payment.Cents > 0:
		return e.Payment.Cents.Text()
	case detail == ListPoints && e.List.Points > 0:
		return msg.Number(e.List.Points)
	}
	return msg.Raw(map[Detail]string{
		Email: e.Email, Phone: e.Phone, PartnerEmail: e.PartnerEmail, PartnerPhone: e.PartnerPhone,
		Note: e.Note, ListStatus: string(e.List.State), ListRemark: e.List.Remark,
	}[detail])
}

// Filled returns an entry with a form's details and list in it. The organiser's fields are left to Draft.Fill.
func (e Entry) Filled(event *tournament.Event, p tournament.Player, form Form) (Entry, error) {
	if form.List != nil && (form.List.Digest() != e.List.Digest || !form.Sheet) {
		e.List = List{State: HandedIn, Points: e.List.Points, Digest: form.List.Digest(), IsPDF: form.List.IsPDF}
	}
	var problems msg.Problems
	for _, detail := range Details() {
		if text, given := form.Details[detail]; given {
			problems.Add(msg.Within(msg.Key("entries.about").With("What", detail.Name()), e.set(event, p, detail, text, form.Sheet)))
		}
	}
	return e, problems.Err()
}

func (e *Entry) set(event *tournament.Event, p tournament.Player, detail Detail, text string, fromSheet bool) (err error) {
	switch detail {
	case Email:
		e.Email, err = cleanAddress(text, fromSheet)
	case PartnerEmail:
		e.PartnerEmail, err = cleanAddress(text, fromSheet)
	case PartnerPhone:
		e.PartnerPhone, err = plaintext.Clean(text, tournament.MaxNameLength)
	case Phone:
		e.Phone, err = plaintext.Clean(text, tournament.MaxNameLength)
	case Note:
		e.Note, err = plaintext.Clean(text, longestNote)
	case OwnFee:
		e.OwnFee, err = parseOwnFee(text)
	case Paid:
		err = e.setPayment(event, p, text, fromSheet)
	case ListPoints:
		e.List.Points, err = parsePoints(text)
	case ListStatus:
		err = e.setListState(text, fromSheet)
	case ListRemark:
		e.List.Remark, err = plaintext.Clean(text, longestNote)
	}
	return err
}

func cleanAddress(text string, fromSheet bool) (string, error) {
	address, err := plaintext.Clean(text, tournament.MaxNameLength)
	if err == nil && address != "" && !fromSheet && !IsAddress(address) {
		err = msg.Invalid(msg.Key("entries.bad_address").Str("Value", address))
	}
	return address, err
}

func (e *Entry) setPayment(event *tournament.Event, p tournament.Player, text string, fromSheet bool) error {
	payment, err := ParsePayment(text)
	if err != nil || fromSheet && payment == e.OnSheet {
		return err
	}
	if fromSheet {
		e.OnSheet = payment
	}
	e.pay(event, p, payment)
	return nil
}

// setListState lets a sheet say that a list has come, but not overrule what the organiser made of it.
func (e *Entry) setListState(text string, fromSheet bool) error {
	state, err := parseListState(strings.TrimSpace(text))
	if err != nil || fromSheet && e.List.State != Missing {
		return err
	}
	e.List.State = state
	if state != SentBack {
		e.List.Remark = ""
	}
	return nil
}

func parsePoints(text string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	points, err := strconv.Atoi(text)
	if err != nil || points < 0 || points > mostListPoints {
		return 0, msg.Invalid(msg.Key("value.number").Str("Value", text).Int("Min", 0).Int("Max", mostListPoints))
	}
	return points, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
