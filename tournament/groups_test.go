package tournament

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arbitro/rules/generic"
)

// groups writes the groups as "ADE BCF".
func (d day) groups() string {
	groups := make([]string, d.settings.Groups())
	for _, p := range d.Players() {
		if group := d.GroupOf(p.ID); group > 0 {
			groups[group-1] += p.Name
		}
	}
	return strings.Join(groups, " ")
}

func (d day) cutSeeds() string {
	seeds := make([]string, d.CutSize())
	for _, p := range d.Players() {
		if p.CutSeed > 0 {
			seeds[p.CutSeed-1] = p.Name
		}
	}
	return strings.Join(seeds, "")
}

func TestGroupsAreDealtInASnakeWithClubMatesApart(t *testing.T) {
	d := newDay(t, 9, "groups=3").rated()
	d.pairNext()
	want(t, "the snake", d.groups(), "AFG BEH CDI")
	d.inClub("Red", "A G")
	d.must(d.Redraw())
	want(t, "club-mates apart", d.groups(), "AFH BEG CDI")
}

func TestEveryoneMeetsTheirGroupAndNobodyElse(t *testing.T) {
	for players := 6; players <= 14; players++ {
		for legs, format := range []string{1: "round-robin", 2: "double-round-robin"} {
			if legs == 0 {
				continue
			}
			d := startDay(t, generic.Game(), int64(players), players, "groups=3", "format="+format)
			planned := d.PlannedRounds()
			d.playRounds(planned)
			want(t, "over", d.Over(), true)
			for _, a := range d.Players() {
				for _, b := range d.Players() {
					met := slices.DeleteFunc(slices.Clone(d.row(a.Name).Lines), func(l Line) bool { return l.Opponent != b.ID })
					if due := map[bool]int{true: legs}[a != b && d.GroupOf(a.ID) == d.GroupOf(b.ID)]; len(met) != due {
						t.Fatalf("%d players in %s: %s met %s %d times", players, d.groups(), a.Name, b.Name, len(met))
					}
				}
			}
			want(t, "left out of the last round", len(d.Unplaced(planned)), 0)
		}
	}
}

func TestTheCutTakesTheBestOfEachGroupThatAreStillIn(t *testing.T) {
	d := newDay(t, 8, "groups=2", "cut=4").rated()
	d.playRounds(3)
	want(t, "groups", d.groups(), "ADEH BCFG")
	want(t, "the field", d.ranking(), "1A 2B 3C 4D 5E 6F 7G 8H")
	d.must(d.Drop(d.id("A")))
	d.pairNext()
	want(t, "semi-finals", d.meetings(4), "BE CD")
	want(t, "fault", d.CutFault().Round, 0)

	for round := 1; round <= 3; round++ {
		if g, _ := d.GameOf(round, d.id("H")); pairIn(&g) != (Apart{d.id("A"), d.id("H")}) {
			d.record(g, "forfeit="+map[bool]string{true: "b", false: "a"}[g.Seats[0].Player == d.id("H")])
		}
	}
	want(t, "after a correction", d.CutFault().Text.Key, "cut.outsider_above")
	d.must(d.RepairCut())
	want(t, "repaired", strings.Contains(d.cutSeeds(), "H"), true)
	want(t, "fault", d.CutFault().Round, 0)
}

func TestATieInAGroupNeverDecidesWhoIsInTheCut(t *testing.T) {
	d := newDay(t, 4, "groups=2").rated()
	d.pairNext()
	d.record(d.game("A"), "vp_a=5", "vp_b=5")
	d.finishRound()
	d.refuses("groups.cut_tied", d.Clone().Cut(2, false))
	d.must(d.RecordPlayoff([]PlayerID{d.id("D"), d.id("A")}))
	d.must(d.Cut(2, false))
	want(t, "the final", d.meetings(2), "BD")
}

// earliestMeeting returns the first knock-out round in which two of one group could meet.
func earliestMeeting(seeds []candidate) int {
	order, earliest := seedOrder(knockoutRounds(len(seeds))), 99
	for i, a := range seeds {
		for j, b := range seeds[:i] {
			if a.group == b.group {
				earliest = min(earliest, bits.Len(uint(slices.Index(order, i+1)^slices.Index(order, j+1))))
			}
		}
	}
	return earliest
}

// latestPossible tries every order of the seeds from one on, within their tiers.
func latestPossible(seeds []candidate, from int) (latest int) {
	if from == len(seeds) {
		return earliestMeeting(seeds)
	}
	for i := from; i < len(seeds) && seeds[i].tier == seeds[from].tier; i++ {
		seeds[from], seeds[i] = seeds[i], seeds[from]
		latest = max(latest, latestPossible(seeds, from+1))
		seeds[from], seeds[i] = seeds[i], seeds[from]
	}
	return latest
}

func TestGroupMatesMeetAsLateAsAnySeedingAllows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		groups := 2 + rng.IntN(3)
		var seeds []candidate
		for tier := 1; tier <= 5; tier++ {
			for _, group := range rng.Perm(groups) {
				seeds = append(seeds, candidate{group: group, tier: tier})
			}
		}
		seeds = seeds[:groups+rng.IntN(11-groups)]
		best := latestPossible(seeds, 0)
		keepGroupsApart(seeds)
		want(t, fmt.Sprintf("%d of %d groups", len(seeds), groups), earliestMeeting(seeds), best)
	}
}

func TestALatePlayerJoinsAGroupWithRoomAndMeetsItsBye(t *testing.T) {
	d := newDay(t, 7, "groups=2").rated()
	d.pairNext()
	late := d.add(Profile{Name: "Z"})
	d.must(d.SeatLate(1, late))
	want(t, "groups", d.groups(), "ADEZ BCFG")
	want(t, "byes", len(d.Byes(1)), 0)
	_, err := d.Clone().AddPlayer(Profile{Name: "Y"})
	d.refuses("groups.full", err)
	d.finishRound()
	d.playRounds(2)
	want(t, "rematches", d.repeats(), 0)
}

func TestSenselessCombinationsAreRefusedWithTheReason(t *testing.T) {
	for settings, reason := range map[string]string{
		"groups=1": "clash.one_group", "groups=2 format=swiss": "clash.groups_format", "groups=4 cut=2": "clash.groups_cut",
		"lives=2 format=round-robin": "clash.lives_format", "lives=2 cut=4": "clash.lives_cut",
		"format=league first_round=seeded": "clash.seeded_format", "early_leavers=annul": "clash.leavers_format",
		"format=league cut=4": "clash.league_cut", "format=league tables=4": "clash.league_tables", "least_games=3": "clash.league_only",
	} {
		d := newDay(t, 8)
		d.refuses(reason, d.Set(pairsOf[string](strings.Fields(settings)...)))
	}
	d := newDay(t, 8, "groups=2")
	d.pairNext()
	d.refuses("groups.fixed", d.Clone().Set(pairsOf[string]("groups=4")))
	d = newDay(t, 8)
	d.pairNext()
	d.refuses("league.format_fixed", d.Set(pairsOf[string]("format=league")))
}

func TestOddGroupsNeedNoTableForTheirByes(t *testing.T) {
	d := newDay(t, 20, "groups=4", "tables=8")
	want(t, "obstacles before the deal", len(d.Obstacles()), 0)
	want(t, "games", len(d.pairNext()), 8)
	want(t, "obstacles after it", len(d.Obstacles()), 0)
	want(t, "obstacles with a table less", len(newDay(t, 20, "groups=4", "tables=7").Obstacles()), 1)
}
