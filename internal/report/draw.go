package report

import (
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Reasons is the answer to "why this game?".
type Reasons struct {
	Reasons []string `json:"reasons"`
}

// Why explains a player's game or bye in a round.
func (r *Reporter) Why(round int, id tournament.PlayerID) (Reasons, error) {
	reasons, err := r.event.Why(round, id)
	return Reasons{r.say.Texts(reasons)}, err
}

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

// Verification words the outcome of Desk.Verify.
func (r *Reporter) Verification(v desk.Verification) Verification {
	out := Verification{
		OK: len(v.Faults) == 0, Fingerprint: r.event.Fingerprint(), Rounds: v.Rounds, Layouts: v.Layouts, Faults: r.say.Texts(v.Faults),
		ByHand: HistoryOf(v.ByHand, r.say).Entries, NotReplayed: HistoryOf(v.NotReplayed, r.say).Entries,
	}
	say := func(text msg.Text) { out.Lines = append(out.Lines, r.say.Text(text)) }
	list := func(title msg.Text, entries []Entry) {
		for i, e := range entries {
			if i == 0 {
				say(title)
			}
			say(msg.Key("verify.entry").Int("Entry", e.Number).Str("Change", Join(e.Text, e.StateName)))
		}
	}
	say(msg.Key("verify.fingerprint").Str("Fingerprint", out.Fingerprint))
	say(msg.Key("verify.replayed").Int("Rounds", v.Rounds).Int("Layouts", v.Layouts))
	list(msg.Key("verify.by_hand"), out.ByHand)
	list(msg.Key("verify.not_replayed"), out.NotReplayed)
	if out.Lines = append(out.Lines, out.Faults...); out.OK && len(v.ByHand) == 0 {
		say(msg.Key("verify.untouched"))
	}
	return out
}
