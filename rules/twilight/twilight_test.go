package twilight_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/rules"
	"arbitro/rules/twilight"
)

var english = i18n.For(i18n.English)

func playing(t *testing.T, settings rules.Values) rules.Rules {
	t.Helper()
	r, err := twilight.Game().With(settings)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func assess(r rules.Rules, sheet string) rules.Assessment {
	answers := rules.Answers{}
	for word := range strings.FieldsSeq(sheet) {
		id, value, _ := strings.Cut(word, "=")
		answers[rules.FieldID(id)] = value
	}
	return rules.Assess(r, rules.Match{}, answers)
}

func TestTheWinnerIsTheOneNamedWhateverTheLead(t *testing.T) {
	for sheet, want := range map[string]struct {
		winner       rules.Who
		vp           [2]int
		turn, doubts int
	}{
		"winner=a ending=vp turn=6":                 {rules.OnlyA, [2]int{20, 0}, 6, 0},
		"winner=a ending=vp turn=6 vp=12":           {rules.OnlyA, [2]int{12, 0}, 6, 1},
		"winner=b ending=final-scoring vp=34":       {rules.OnlyB, [2]int{0, 34}, 10, 0},
		"winner=b ending=final-scoring vp=0":        {rules.OnlyB, [2]int{}, 10, 1},
		"winner=b ending=defcon turn=4 vp=-7":       {rules.OnlyB, [2]int{7, 0}, 4, 0},
		"winner=a ending=held-card turn=1":          {rules.OnlyA, [2]int{}, 1, 0},
		"winner=draw ending=wargames turn=8":        {rules.Nobody, [2]int{}, 8, 0},
		"winner=draw ending=final-scoring vp=0":     {rules.Nobody, [2]int{}, 10, 0},
		"winner=draw ending=adjudicated turn=3":     {rules.Nobody, [2]int{}, 3, 0},
		"winner=b ending=time turn=9 vp_a=0 vp_b=0": {rules.OnlyB, [2]int{}, 9, 0}, // as in an export
	} {
		a := assess(playing(t, nil), sheet)
		if len(a.Problems) > 0 || a.Score.Winner() != want.winner || a.Score.VP() != want.vp || a.Score.Turn != want.turn || len(a.Warnings) != want.doubts {
			t.Errorf("%s gave %+v", sheet, a)
		}
	}
}

func TestAnImpossibleResultIsRefusedWithItsRule(t *testing.T) {
	for sheet, want := range map[string]string{
		"winner=draw ending=vp turn=6":               "ending: “20 VP” always has a winner",
		"winner=draw ending=time turn=9":             "ending: “Out of time” always has a winner",
		"winner=draw ending=adjudicated turn=9 vp=2": "vp: Nobody leads in a draw",
		"winner=a ending=final-scoring turn=9":       "turn: Final scoring comes only after turn 10",
		"winner=a ending=wargames turn=7":            "turn: Wargames is a Late War card",
		"winner=a ending=defcon turn=11":             "from 1 to 10",
		"winner=a ending=defcon":                     "turn: This needs an answer",
		"winner=a ending=defcon turn=2 bid=1":        "bid: This score sheet has no such field",
	} {
		if err := rules.Refusal(assess(playing(t, nil), sheet).Problems); err == nil || !strings.Contains(english.Error(err), want) {
			t.Errorf("%s gave %v, want %q", sheet, err, want)
		}
	}
}

func TestWithBiddingTheResultSaysWhoPlayedWhichSide(t *testing.T) {
	r := playing(t, rules.Values{"bidding": "on"})
	if a := assess(r, "winner=a ending=europe turn=5 bid=3"); len(a.Problems) != 1 || a.Problems[0].Field != "us" {
		t.Errorf("without the sides: %+v", a.Problems)
	}
	if a := assess(r, "winner=a ending=europe turn=5 bid=3 us=b"); len(a.Problems) > 0 || a.Score.Factions != [2]rules.Faction{"ussr", "us"} {
		t.Errorf("with them: %+v", a)
	}
}

func TestATypicalResultIsAlwaysPossibleAndNeverDoubtful(t *testing.T) {
	rng, endings := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for _, bidding := range []string{"off", "on"} {
		r := playing(t, rules.Values{"bidding": bidding})
		for i := range 1000 {
			m := rules.Match{Knockout: i%2 == 0}
			a := rules.Assess(r, m, r.(rules.Typical).TypicalResult(m, rng))
			if len(a.Problems)+len(a.Warnings) > 0 || (m.Knockout && a.Score.Winner() == rules.Nobody) {
				t.Fatalf("%+v", a)
			}
			endings[a.Answers["ending"]] = true
		}
	}
	if len(endings) != 10 {
		t.Errorf("only these endings came up: %v", endings)
	}
}

// The rules of the turn that no question of the calculator reaches are on the reference sheet.
func TestTheReferenceCompletesTheAidAndFollowsTheSettings(t *testing.T) {
	var lines []string
	for _, topic := range playing(t, rules.Values{"handicap": "3", "optional_cards": "no", "china_card_vp": "0.5"}).(rules.Documented).Reference() {
		lines = append(lines, english.Texts(topic.Items)...)
	}
	for name, want := range map[string]string{
		"held scoring cards are shown":            "Show that no scoring card is still in hand",
		"holding one loses":                       "still holds a scoring card at the end of a turn loses",
		"a starred card leaves after its event":   "only once its event has happened",
		"twenty VP are counted after netting":     "Net both sides’ points from one card first",
		"the handicap is the event's":             "3 extra influence. The optional cards are left out",
		"the China Card is worth what is decided": "gains ½ VP",
	} {
		t.Run(name, func(t *testing.T) {
			if !strings.Contains(strings.Join(lines, "\n"), want) {
				t.Errorf("the sheet does not say %q", want)
			}
		})
	}
}
