package tournament

import (
	"fmt"
	"strings"
	"testing"
)

// rated gives the players falling ratings, from A down.
func (d day) rated() day {
	for i, p := range d.Clone().Players() {
		d.amend(p.Name, func(p *Profile) { p.Rating = 6000 - 100*i })
	}
	return d
}

func (d day) inClub(club, names string) {
	for name := range strings.FieldsSeq(names) {
		d.amend(name, func(p *Profile) { p.Club = club })
	}
}

func TestASeededRoundHasTheTopHalfMeetTheBottomHalf(t *testing.T) {
	d := newDay(t, 9, "first_round=seeded").rated()
	d.pairNext()
	want(t, "round 1", d.meetings(1), "AE BF CG DH I")
	want(t, "the first seed's table", d.game("A").Table, 1)
	reasons, err := d.Why(1, d.id("B"))
	d.must(err)
	want(t, "why", reasons[1].String(), "why.seed(Rating=5500, Name=F, Seed=6, Seeds=9)")
}

func TestSeedsMoveAsLittleAsKeepsClubMatesApart(t *testing.T) {
	d := newDay(t, 8, "first_round=seeded").rated()
	d.inClub("Red", "A E")
	d.pairNext()
	want(t, "round 1", d.meetings(1), "AF BE CG DH")
	d.must(d.Set(pairsOf[string]("club_rounds=0")))
	d.must(d.Redraw())
	want(t, "without the rule", d.meetings(1), "AE BF CG DH")
}

func TestClubsAreRankedByTheirBestPlayers(t *testing.T) {
	d := newDay(t, 8, "club_best=2")
	d.inClub("Red", "A C E")
	d.inClub("Blue", "B G")
	d.inClub("BLUE", "H")
	d.inClub("Green", "D")
	d.played("A 9-1 B", "C 9-1 D", "E 9-1 F", "G 5-5 H")
	clubs := func() (table string) {
		for _, club := range d.Clubs(d.Standings(1)) {
			table += fmt.Sprintf("%d %s %d/%d. ", club.Place, club.Club, club.Points, club.Players)
		}
		return table
	}
	want(t, "clubs", clubs(), "1 Red 6/3. 2 Blue 2/3. 3 Green 0/1. ")
	d.must(d.Adjust(d.id("D"), 2, "Painting"))
	want(t, "a shared place", clubs(), "1 Red 6/3. 2 Green 2/1. 2 Blue 2/3. ")
}
