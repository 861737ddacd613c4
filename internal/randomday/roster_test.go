package randomday

import (
	"fmt"
	"slices"

	"arbitro/internal/desk"
	"arbitro/tournament"
)

func (d day) profile() tournament.Profile {
	p := tournament.Profile{Name: fmt.Sprint("Sample ", d.IntN(10_000)), StandIn: d.oneIn(15)}
	if d.oneIn(2) {
		p.Club = fmt.Sprint("Sample Club ", d.IntN(3))
	}
	if d.oneIn(3) {
		p.Faction = pick(d, d.Event().Game().Factions)
	}
	if d.oneIn(20) {
		p.Pin = d.table()
	}
	return p
}

// randomRatings stands for a season that knows most players.
type randomRatings struct{ day }

func (r randomRatings) RatingFor(string) (int, bool) { return 4000 + r.IntN(2000), !r.oneIn(4) }

var rosterSteps = slices.Concat(playerSteps, entrySteps)

var playerSteps = []step{
	{"AddPlayer", 2, func(d day) (desk.Receipt, error) { return d.AddPlayer(d.ctx, d.profile()) }},
	{"AddPlayers", 1, func(d day) (desk.Receipt, error) {
		list := make([]tournament.Entrant, 2+d.IntN(4))
		for i := range list {
			list[i].Profile = d.profile()
			list[i].Pin = 0
		}
		return d.AddPlayers(d.ctx, list)
	}},
	{"EditPlayer", 2, func(d day) (desk.Receipt, error) { return d.EditPlayer(d.ctx, d.player(), d.profile()) }},
	{"TakeRatings", 2, func(d day) (desk.Receipt, error) { return d.TakeRatings(d.ctx, randomRatings{d}) }},
	{"RemovePlayer", 1, func(d day) (desk.Receipt, error) { return d.RemovePlayer(d.ctx, d.player()) }},
	{"Drop", 2, func(d day) (desk.Receipt, error) { return d.Drop(d.ctx, d.player()) }},
	{"Return", 2, func(d day) (desk.Receipt, error) { return d.Return(d.ctx, d.player()) }},
	{"Disqualify", 2, func(d day) (desk.Receipt, error) { return d.Disqualify(d.ctx, d.player(), d.oneIn(2)) }},
	{"CheckIn", 2, func(d day) (desk.Receipt, error) { return d.CheckIn(d.ctx, d.player(), !d.oneIn(4)) }},
	{"GrantLeave", 2, func(d day) (desk.Receipt, error) {
		return d.GrantLeave(d.ctx, d.player(), d.Event().LastRound()+1, d.oneIn(2))
	}},
	{"CancelLeave", 1, func(d day) (desk.Receipt, error) {
		leave := pick(d, d.Event().State().Leaves)
		return d.CancelLeave(d.ctx, d.Event().Player(leave.Player), leave.Round)
	}},
	{"KeepApart", 1, func(d day) (desk.Receipt, error) { return d.KeepApart(d.ctx, d.player(), d.player(), !d.oneIn(3)) }},
	{"Adjust", 2, func(d day) (desk.Receipt, error) { return d.Adjust(d.ctx, d.player(), d.IntN(9)-4, "Painting") }},
	{"RemoveAdjustment", 1, func(d day) (desk.Receipt, error) {
		return d.RemoveAdjustment(d.ctx, pick(d, d.Event().State().Adjustments))
	}},
	{"Award", 1, func(d day) (desk.Receipt, error) { return d.Award(d.ctx, "Best painted", d.player()) }},
	{"WithdrawAward", 1, func(d day) (desk.Receipt, error) { return d.WithdrawAward(d.ctx, "Best painted") }},
	{"RecordPlayoff", 2, func(d day) (desk.Receipt, error) {
		rows := d.Event().Standings(d.Event().LastRound()).Rows
		place := pick(d, rows).Place
		var order []tournament.Player
		for _, i := range d.Perm(len(rows)) {
			if rows[i].Place == place {
				order = append(order, d.Event().Player(rows[i].Player))
			}
		}
		return d.RecordPlayoff(d.ctx, order)
	}},
}
