package tournament

import "testing"

func TestSeatingATeamThatWaitsGivesItItsPlace(t *testing.T) {
	for name, seat := range map[string]func(day) error{
		"as a late team":   func(d day) error { return d.Teams().SeatLate(1, d.team("D")) },
		"by a late player": func(d day) error { return d.SeatLate(1, d.id("D2")) },
		"by a swap":        func(d day) error { return d.Teams().Swap(1, d.matchOfA().Teams[0], d.team("D")) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDay(t, 0, "team_size=2", "capacity=3").withTeams(2, 2, 2, 2)
			d.pairTeams()
			d.must(seat(d))
			want(t, "those who wait", len(d.Queue().Waiting), 0)
			want(t, "both are in the round", d.IsIn(1, d.id("D1")) && d.IsIn(1, d.id("D2")), true)
		})
	}
}

func TestABoardTakesItsPlayerOffTheWaitingList(t *testing.T) {
	d := newDay(t, 0, "team_size=2", "capacity=2").withTeams(2, 2)
	_, err := d.AddPlayers([]Entrant{{Profile: Profile{Name: "A3"}, Team: "A", Waiting: true}})
	d.must(err)
	d.pairTeams()
	side, _ := d.matchOfA().SideOf(d.team("A"))
	boards := make([]Board, 2)
	for i, names := range [][2]string{{"A3", "B1"}, {"A2", "B2"}} {
		boards[i].Players[side], boards[i].Players[side.Other()] = d.id(names[0]), d.id(names[1])
	}
	d.must(d.Teams().SetBoards(1, d.team("A"), boards))
	d.must(d.Check())
}

func TestWhoeverWaitsHasNoPlaceInARoundRobin(t *testing.T) {
	d := newDay(t, 3, "format=round-robin", "capacity=8")
	d.pairNext()
	_, err := d.AddPlayers([]Entrant{{Profile: Profile{Name: "X"}, Waiting: true}, {Profile: Profile{Name: "Y"}, Waiting: true}})
	d.must(err)
	d.must(d.Admit(d.id("Y")))
	want(t, "the places of X and Y", [2]int{d.Player(d.id("X")).Slot, d.Player(d.id("Y")).Slot}, [2]int{0, 4})

	d = newDay(t, 0, "format=round-robin", "team_size=2", "capacity=2").withTeams(2, 2, 2)
	d.pairTeams()
	d.must(d.Teams().Drop(d.team("C"), true))
	d.must(d.Teams().Drop(d.team("C"), false))
	want(t, "the team waits again", d.Teams().Squad(d.team("C")).Waits(), true)
}
