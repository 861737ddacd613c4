package pdf_test

import (
	"fmt"
	"strconv"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

const allTieBreaks = "opponents,opponents_net,opponents_cut,opponents_mean,opponents_extended,vp_diff,vp_for,wins,head_to_head"

func link(g tournament.Game) string {
	return fmt.Sprintf("http://127.0.0.1:8080/round/%d/table/%d", g.Round, g.Table)
}

// cardGame has factions and a reference sheet, but no scenarios, and no points to add up.
type cardGame struct{ rules.TotalsOnly }

func (cardGame) Form(m rules.Match) rules.Form {
	ending := rules.Field{ID: "ending", Label: msg.Raw("How the game came to its end")}
	for i := range 7 {
		ending.Choices = append(ending.Choices, rules.Choice{ID: strconv.Itoa(i), Label: msg.Raw("Sample ending number " + strconv.Itoa(i))})
	}
	return rules.Form{Sections: []rules.Section{{Fields: []rules.Field{
		{ID: "winner", Label: msg.Raw("Winner"), Choices: []rules.Choice{m.Choice(rules.A), m.Choice(rules.B)}},
		ending,
		{ID: "turn", Label: msg.Raw("Last turn"), Min: 1, Max: 10},
	}}}}
}

func (cardGame) Score(_ rules.Match, a rules.Answers) (rules.Score, []rules.Problem) {
	return rules.Score{Named: a.Who("winner")}, nil
}

func (cardGame) Reference() []rules.Topic {
	return []rules.Topic{{
		Title: msg.Raw("A turn"), Steps: true, Items: []msg.Text{msg.Raw("Deal."), msg.Raw("Play.")},
		Table: [][]msg.Text{{msg.Raw("Turn"), msg.Raw("Cards")}, {msg.Raw("1–3"), msg.Raw("8")}, {msg.Raw("Later")}},
	}}
}

func cards() rules.Game {
	return rules.Game{
		ID: "cards", Name: msg.Raw("Sample cards"), Factions: []rules.Faction{"axis", "allies"},
		Configure: func(rules.Config) (rules.Rules, error) { return cardGame{}, nil },
	}
}

func TestNoDocumentOverprintsLeavesThePageOrLacksATranslation(t *testing.T) {
	crowded := rules.Values{"name": longestName, "place": longName, "tiebreaks": allTieBreaks, "cut": "4", "third_place": "yes"}
	awkward := play(t, newEvent(t, ww2, 11, crowded, longName, longestName), 5)
	must(t, awkward.NameTable(1, longestName))
	must(t, awkward.Award(longestName, 2))
	must(t, awkward.Adjust(2, -3, longestName))
	events := map[string]*tournament.Event{
		"long names":    awkward,
		"every table":   pair(t, play(t, newEvent(t, ww2, 11, nil, longName, longestName), 1)),
		"no scenarios":  pair(t, play(t, eventOf(t, cards(), 5, nil, longName), 1)),
		"two of totals": play(t, newEvent(t, anyGame, 2, rules.Values{"rounds": "1"}), 1),
	}
	for name, e := range events {
		for _, o := range []pdf.Options{{Language: i18n.English, Paper: "a4"}, {Language: i18n.Italian, Paper: "letter"}} {
			o.Link, o.Certificates = link, true
			t.Run(name+" in "+string(o.Language), func(t *testing.T) {
				t.Parallel()
				for _, d := range pdf.Documents(e) {
					t.Run(string(d), func(t *testing.T) { write(t, e, d, o).wantTidy(t) })
				}
				o.Blank = true
				write(t, e, pdf.ScoreSheets, o).wantTidy(t)
			})
		}
	}
}

func TestALargeFieldIsAsTidyAsASmallOne(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 200, nil, longName, longestName), 3)
	for _, d := range []pdf.Document{pdf.Pairings, pdf.Final} {
		write(t, e, d, pdf.Options{Language: i18n.Italian}).wantTidy(t)
	}
}
