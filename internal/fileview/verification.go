package fileview

import (
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// Verification says whether the draws are the ones that the seed gives.
type Verification struct {
	OK          bool     `json:"ok"`
	Fingerprint string   `json:"fingerprint"`
	Rounds      int      `json:"rounds"`  // replayed, and found alike
	Layouts     int      `json:"layouts"` // likewise
	ByHand      []Entry  `json:"by_hand"`
	NotReplayed []Entry  `json:"not_replayed"`
	Faults      []string `json:"faults"`

	Lines []string `json:"-"` // all of it in words
}

// VerificationOf words the outcome of Desk.Verify.
func VerificationOf(v desk.Verification, r *view.Presenter) Verification {
	out := Verification{
		OK: len(v.Faults) == 0, Fingerprint: r.Event().Fingerprint(), Rounds: v.Rounds, Layouts: v.Layouts, Faults: r.Printer().Texts(v.Faults),
		ByHand: HistoryOf(v.ByHand, r.Printer()).Entries, NotReplayed: HistoryOf(v.NotReplayed, r.Printer()).Entries,
	}
	say := func(text msg.Text) { out.Lines = append(out.Lines, r.Printer().Text(text)) }
	list := func(title msg.Text, entries []Entry) {
		for i, e := range entries {
			if i == 0 {
				say(title)
			}
			say(msg.Key("verify.entry").Int("Entry", e.Number).Str("Change", view.Join(e.Text, e.StateName)))
		}
	}
	say(msg.Key("verify.fingerprint").Str("Fingerprint", out.Fingerprint))
	say(r.Event().Worded(msg.Key("verify.replayed").Int("Rounds", v.Rounds).Int("Layouts", v.Layouts)))
	list(msg.Key("verify.by_hand"), out.ByHand)
	list(msg.Key("verify.not_replayed"), out.NotReplayed)
	out.Lines = append(out.Lines, out.Faults...)
	if out.OK && len(v.ByHand) == 0 {
		say(msg.Key("verify.untouched"))
	}
	return out
}
