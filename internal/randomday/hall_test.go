package randomday

import (
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
)

// onAClaim takes a step about a game that has submissions waiting, if there is one.
func onAClaim(do func(day, hall.Claim) (desk.Receipt, error)) func(day) (desk.Receipt, error) {
	return func(d day) (desk.Receipt, error) {
		if claims := d.Snapshot().Claims(); len(claims) > 0 {
			return do(d, pick(d, claims))
		}
		return d.submit()
	}
}

func (d day) submit() (desk.Receipt, error) {
	g := d.game()
	err := d.MakeLinks(d.ctx)
	if err == nil && g.Round > 0 {
		_, err = d.SubmitSheet(d.ctx, d.Snapshot().Hall.Secret(d.Event(), g), hall.Sheet{Answers: d.answers(g)})
	}
	return desk.Receipt{Text: msg.Raw("A phone sent a result")}, err
}

var hallSteps = []step{
	{"Submit", 3, day.submit},
	{"Accept", 2, onAClaim(func(d day, c hall.Claim) (desk.Receipt, error) {
		return d.Accept(d.ctx, c.Latest(), pick(d, c.Submissions).ID)
	})},
	{"AcceptAll", 1, func(d day) (desk.Receipt, error) { return d.AcceptAll(d.ctx, d.Snapshot().Claims()) }},
	{"Dismiss", 1, onAClaim(func(d day, c hall.Claim) (desk.Receipt, error) { return d.Dismiss(d.ctx, c.Latest()) })},
	{"StartClock", 1, func(d day) (desk.Receipt, error) { return d.StartClock(d.ctx) }},
	{"PauseClock", 1, func(d day) (desk.Receipt, error) { return d.PauseClock(d.ctx) }},
	{"ResetClock", 1, func(d day) (desk.Receipt, error) { return d.ResetClock(d.ctx) }},
	{"AddTime", 1, func(d day) (desk.Receipt, error) { return d.AddTime(d.ctx, d.table()-1, 5) }},
	{"Announce", 1, func(d day) (desk.Receipt, error) { return d.Announce(d.ctx, "Lunch is at one") }},
	{"SetAddress", 1, func(d day) (desk.Receipt, error) { return d.SetAddress(d.ctx, "http://127.0.0.1:8080") }},
	{"HoldPairings", 1, func(d day) (desk.Receipt, error) { return d.HoldPairings(d.ctx, d.oneIn(2)) }},
	{"HoldStandings", 1, func(d day) (desk.Receipt, error) { return d.HoldStandings(d.ctx, d.oneIn(2)) }},
	{"AddHelper", 1, func(d day) (desk.Receipt, error) { return d.AddHelper(d.ctx, hall.Referee, "Sample Referee") }},
	{"RenewPass", 1, func(d day) (desk.Receipt, error) {
		return d.RenewPass(d.ctx, hall.Pass{Purpose: hall.OwnPage, Player: d.player().ID})
	}},
	{"RevokeHelper", 1, func(d day) (desk.Receipt, error) { return d.RevokeHelper(d.ctx, "Sample Referee") }},
}
