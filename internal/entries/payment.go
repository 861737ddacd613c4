package entries

import (
	"slices"
	"strings"

	"arbitro/internal/money"
	"arbitro/internal/plaintext"
	"arbitro/internal/search"
	"arbitro/tournament"
)

// Payment is what a player has paid. The zero Payment is nothing.
type Payment struct {
	Cents money.Cents `json:"cents,omitempty"`
	// InFull stands for the player's fee. It is kept only where there was no fee yet to put in its place.
	InFull bool `json:"in_full,omitempty"`
}

// ParsePayment reads an amount, or a word that says whether the fee is paid.
func ParsePayment(text string) (Payment, error) {
	word := search.Letters(text)
	yes, isWord := plaintext.YesOrNo(text)
	switch {
	case yes, slices.Contains(strings.Fields("paid pagato pagata saldato saldata versato versata"), word):
		return Payment{InFull: true}, nil
	case isWord, strings.TrimSpace(text) == "", slices.Contains(strings.Fields("unpaid notpaid notyet nonpagato nonpagata dapagare nonancora"), word):
		return Payment{}, nil
	}
	cents, err := money.Parse(text)
	return Payment{Cents: cents}, err
}

func parseOwnFee(text string) (*money.Cents, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil //nolint:nilnil // no fee of their own is no error
	}
	if slices.Contains(strings.Fields("waived free none gratis esente omaggio"), search.Letters(text)) {
		return new(money.Cents), nil
	}
	cents, err := money.Parse(text)
	return &cents, err
}

// Account is what is due from a player, or from all, and what has been paid.
type Account struct {
	Fee  money.Cents `json:"due_cents"`
	Paid money.Cents `json:"paid_cents"`
	Owed money.Cents `json:"owed_cents"` // one player's paying too much settles nobody else's fee
}

// Account returns how a player stands. Nothing is due from one who waits, nor from a stand-in who has no
// fee of their own.
func (e Entry) Account(event *tournament.Event, p tournament.Player) Account {
	a := Account{Fee: e.fee(event, p), Paid: e.Payment.Cents}
	if e.Payment.InFull {
		a.Paid = a.Fee
	}
	if p.Waiting {
		a.Fee = 0
	}
	a.Owed = max(0, a.Fee-a.Paid)
	return a
}

// fee is what a place costs the player.
func (e Entry) fee(event *tournament.Event, p tournament.Player) money.Cents {
	switch {
	case e.OwnFee != nil:
		return *e.OwnFee
	case p.StandIn:
		return 0
	}
	return money.Cents(event.Settings().Entry.FeeCents)
}

// pay records a payment as an amount wherever there is one, so that a later change of fee leaves it alone.
func (e *Entry) pay(event *tournament.Event, p tournament.Player, payment Payment) {
	if fee := e.fee(event, p); payment.InFull && (fee > 0 || e.OwnFee != nil) {
		payment = Payment{Cents: fee}
	}
	e.Payment = payment
}

// Plus adds up two accounts.
func (a Account) Plus(other Account) Account {
	return Account{a.Fee + other.Fee, a.Paid + other.Paid, a.Owed + other.Owed}
}
