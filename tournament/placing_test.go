package tournament

import (
	"slices"
	"strings"
	"testing"

	"arbitro/rules"
)

func TestWhoNeverCameIsNotRankedAndSpoilsNoTieBreak(t *testing.T) {
	d := newDay(t, 6, "bands=0:0-0,1:1-0", "tiebreaks=head_to_head")
	d.played("A 9-1 B", "C - D")
	d.record(d.game("C"), "forfeit=b")
	for _, name := range []string{"B", "D", "E", "F"} {
		d.must(d.Drop(d.id(name)))
	}
	d.must(d.Adjust(d.id("E"), -1, "No list"))
	d.must(d.Adjust(d.id("F"), 2, "Painting"))
	want(t, "the ranking", d.ranking(), "1F 2A 2C 4B")
}

func TestADisqualificationChangesNobodyElsesFigures(t *testing.T) {
	for _, kind := range tieBreaks {
		d := fivePlayers(t, "tiebreaks="+string(kind.id), "rounds=4")
		before := d.Standings(3).Rows
		d.must(d.Disqualify(d.id("A"), true))
		others := slices.DeleteFunc(slices.Clone(before), func(row Standing) bool { return row.Player == d.id("A") })
		after := d.Standings(3).Rows
		same := slices.EqualFunc(others, after, func(a, b Standing) bool {
			return a.Player == b.Player && a.Points == b.Points && a.TieBreaks[0].Compare(b.TieBreaks[0]) == 0
		})
		if !same || after[0].Place != 1 {
			t.Errorf("by %s the ranking is %s", kind.id, d.ranking())
		}
		d.pairNext()
		want(t, "A is paired", d.IsIn(4, d.id("A")), false)
		d.must(d.Disqualify(d.id("A"), false))
		want(t, "the rows once it is taken back", len(d.Standings(3).Rows), len(before))
	}
}

func TestStayingAwayFromARoundRobinGameDoesNotPay(t *testing.T) {
	margins := map[string]string{"CA": "1", "AD": "1", "BC": "20", "BD": "20", "DC": "1"}
	for _, way := range []string{"forfeit", "sit-out"} {
		d := newDay(t, 4, "format=round-robin", "tiebreaks=head_to_head,vp_diff")
		for round := 1; round <= 3; round++ {
			d.pairNext()
			if way == "sit-out" && d.game("A").Equal(d.game("B")) {
				d.must(d.RemoveRound())
				d.must(d.GrantLeave(Leave{Round: round, Player: d.id("B")}))
				d.pairNext()
			}
			for _, g := range slices.Clone(d.Games(round)) {
				a, b := d.Player(g.Seats[rules.A].Player).Name, d.Player(g.Seats[rules.B].Player).Name
				if absent, _ := g.SeatOf(d.id("B")); a+b == "AB" || a+b == "BA" {
					d.record(g, "forfeit="+string(absent.Who()))
				} else {
					d.record(g, "vp_a=0"+margins[a+b], "vp_b=0"+margins[b+a])
				}
			}
		}
		if ranking := d.ranking(); !strings.HasPrefix(ranking, "1A 2B") {
			t.Errorf("after a %s the ranking is %s", way, ranking)
		}
	}
}

func TestCheckingInBringsBackOnlyWhoWasLeftOut(t *testing.T) {
	d := newDay(t, 3)
	d.must(d.CheckIn(d.id("A"), true))
	d.must(d.CheckIn(d.id("B"), true))
	d.must(d.Pair(DropAbsentees))
	d.must(d.Drop(d.id("B")))
	for name, active := range map[string]bool{"B": false, "C": true} {
		d.must(d.CheckIn(d.id(name), true))
		want(t, name+" is in", d.Player(d.id(name)).Active(), active)
	}
}

func TestARoundRobinHasAPlaceForWhoeverJoinsOrSaysSo(t *testing.T) {
	d := newDay(t, 4, "format=round-robin")
	spare := d.add(Profile{Name: "Spare", StandIn: true})
	d.playRounds(1)
	d.refuses("circle.full", d.Clone().EditPlayer(spare, Profile{Name: "Spare"}))

	d = newDay(t, 3, "format=round-robin")
	spare = d.add(Profile{Name: "Spare", StandIn: true})
	d.must(d.Drop(spare))
	d.playRounds(1)
	d.amend("Spare", func(p *Profile) { p.StandIn = false })
	d.must(d.Return(spare))
	d.pairNext()
	want(t, "the former stand-in plays", d.IsIn(2, spare), true)
}

func TestAPlanThatCanNeverBeCarriedOutIsRefused(t *testing.T) {
	for key, settings := range map[string][]string{
		"pair.too_many_rounds":    {"rounds=64", "cut=4"},
		"settings.no_semi_finals": {"cut=2", "third_place=yes"},
		"cut.too_large":           {"cut=16"},
		"pair.too_few_tables":     {"tables=3"},
	} {
		d := newDay(t, 8)
		d.playRounds(1)
		d.refuses(key, d.Set(pairsOf[string](settings...)))
	}
	d := newDay(t, 66)
	d.refuses("pair.too_many_rounds", d.Clone().Set(rules.Values{"format": "round-robin"}))
	d.must(d.Set(rules.Values{"cut": "128", "rounds": "1"}))
	want(t, "obstacles before round 1", len(d.Obstacles()), 1)
	d.playRounds(1)
	d.must(d.Set(rules.Values{"name": "Sample Cup"}))
	d.must(d.Set(rules.Values{"cut": "6", "tables": "2"}))
}
