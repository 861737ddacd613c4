package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arbitro/rules"
	"arbitro/rules/twilight"
)

// beats records in a league that one player beat another.
func (d day) beats(winner, loser string) Game {
	d.t.Helper()
	g, err := League{d.Event}.Arrange(Arrangement{Players: [2]PlayerID{d.id(winner), d.id(loser)}})
	d.must(err)
	seat, _ := g.SeatOf(d.id(winner))
	d.record(g, string(rules.Total(seat))+"=9", string(rules.Total(seat.Other()))+"=1")
	return g
}

func TestAnyTwoMeetUpToTheLimitAndNoRoundsBindALeague(t *testing.T) {
	d := newDay(t, 3, "format=league", "league_meetings=70")
	for range 70 {
		d.beats("A", "B")
		d.beats("C", "A")
	}
	_, err := League{d.Clone()}.Add(Arrangement{Players: [2]PlayerID{2, 1}})
	d.refuses("league.met_enough", err)
	want(t, "ranking", d.ranking(), "1C 2A 3B")
	want(t, "obstacles", len(d.Obstacles()), 0)
	d.refuses("league.met_enough", d.Clone().Set(pairsOf[string]("league_meetings=69")))
	want(t, "over", d.Over(), false)
	d.must(d.Set(pairsOf[string]("league_state=closed")))
	want(t, "over once closed", d.Over(), true)
	_, err = Restore(d.Game(), d.State())
	d.must(err)
}

func TestALeagueCanRankByPointsAGameWithALeastNumber(t *testing.T) {
	d := newDay(t, 4, "format=league", "league_meetings=2")
	for _, game := range []string{"AB", "AC", "BA", "BC", "BC", "DB"} {
		d.beats(game[:1], game[1:])
	}
	want(t, "by points", d.ranking(), "1B 2A 3D 4C")
	d.must(d.Set(pairsOf[string]("league_ranking=per-game")))
	want(t, "by points a game", d.ranking(), "1D 2A 3B 4C")
	d.must(d.Set(pairsOf[string]("least_games=2")))
	want(t, "with a least number", d.ranking(), "1A 2B 3C 4D")
}

func TestDrawnListsGiveEveryoneTheirOpponentsAndBothSides(t *testing.T) {
	for players := 2; players <= 11; players++ {
		for opponents := 1; opponents <= players; opponents++ {
			d := startDay(t, twilight.Game(), 1, players, "format=league", "league_meetings=2", "date=2027-01-01", fmt.Sprint("league_opponents=", opponents))
			before := d.State().Clone()
			d.must(d.Pair(AskAboutAbsentees))
			league, due := League{d.Event}, min(opponents, players-1)
			want(t, "games", len(league.Games()), players*due/2*2)
			for _, g := range league.Games() {
				both := league.between(g.Seats[0].Player, g.Seats[1].Player)
				want(t, "meetings", len(both), 2)
				want(t, "the return game's side", both[0].Seats[0].Faction, both[1].Seats[1].Faction)
			}
			audit, err := AuditChange(d.Game(), before, d.State())
			d.must(err)
			want(t, "replayed", audit.Rounds, 1)
		}
	}
}

func TestAGameIsOverdueUntilItIsPlayedOrAPlayerLeaves(t *testing.T) {
	d := newDay(t, 4, "format=league", "league_opponents=2", "league_days=10", "date=2027-01-01")
	d.must(d.Pair(AskAboutAbsentees))
	league := League{d.Event}
	overdue := func(today Day) int {
		return len(slices.DeleteFunc(league.Games(), func(g Game) bool { return !league.Overdue(g, today) }))
	}
	want(t, "on the day", overdue("2027-01-11"), 0)
	want(t, "the day after", overdue("2027-01-12"), 2)
	first := league.Games()[0]
	d.record(first, "vp_a=1", "vp_b=0")
	d.must(d.Drop(first.Seats[0].Player))
	want(t, "in the end", overdue("2028-01-01"), 2)

	d.must(league.DateResults(d.Clone(), "2027-01-05"))
	want(t, "its date", league.Dates(first).Played, "2027-01-05")
	before := d.Clone()
	d.must(league.SetDates(GameDates{Number: first.Table, Played: "2027-03-01"}))
	d.refuses("league.future", league.DateResults(before, "2027-01-05"))
	d.refuses("league.bad_date", league.SetDates(GameDates{Number: first.Table, Played: "2027-02-30"}))
}

func TestAGrowingSheetCanBeImportedAgainAndAgain(t *testing.T) {
	d := newDay(t, 3, "format=league", "league_meetings=2")
	load := func(rows ...string) error {
		var entries []Entry
		for _, row := range rows {
			cells := strings.Fields(row)
			entries = append(entries, Entry{Played: Day("2027-01-" + cells[0]), Names: [2]string{cells[1], cells[2]}, Answers: rules.Answers{"vp_a": cells[3], "vp_b": "1"}})
		}
		_, err := d.Import(entries)
		return err
	}
	d.must(load("01 A B 9", "02 A C 9"))
	d.must(load("01 B A 9", "01 A B 9", "02 A C 9"))
	want(t, "a second game on one day", len(d.State().Games), 3)
	d.must(load("01 B A 9", "01 A B 9", "02 A C 0"))
	want(t, "a correction", len(d.State().Games), 3)
	want(t, "A's points", d.row("A").Points, 3)
	d.refuses("league.met_enough", load("09 A B 5"))
}

func TestAPairsPeopleComeFromItsNameUntilTheyAreNamedApart(t *testing.T) {
	d := newDay(t, 0)
	id := d.add(Profile{Name: "Ann & Bob", Club: "Red"})
	people := func() string { return fmt.Sprint(d.People(id)) }
	want(t, "in singles", people(), "[{1 0 Ann & Bob Red }]")
	d.must(d.Set(pairsOf[string]("doubles=yes")))
	d.must(d.SetPartners(id, [2]Person{{Name: "Anna"}, {Name: "Bob", Club: "Blue"}}))
	want(t, "the pair's name", d.Player(id).Name, "Anna & Bob")
	d.amend("Anna & Bob", func(p *Profile) { p.Name = "Bob e Cy" })
	want(t, "a new partner", people(), "[{1 1 Cy Red } {1 2 Bob Blue }]")
	d.amend("Bob e Cy", func(p *Profile) { p.Name = "The Foxes" })
	d.amend("The Foxes", func(p *Profile) { p.Name = "Fox and Hound" })
	want(t, "under a name of its own", people(), "[{1 1 Cy Red } {1 2 Bob Blue }]")
	_, err := d.Clone().AddPlayer(Profile{Name: "Di / bob"})
	d.refuses("doubles.in_a_pair", err)
	d.must(d.RemovePlayer(id))
	want(t, "records left", len(d.State().People), 0)
}
