package desk

import (
	"context"

	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Likeness describes an event to be created from another.
type Likeness struct {
	Model       *Snapshot
	Seed        int64
	Settings    rules.Values // those in which it differs
	WithPlayers bool         // with their profiles, e-mail addresses and phone numbers
}

// CreateLike makes a new event file that is set up as another event is. It carries no result, payment, list,
// seed or secret, and never overwrites a file.
func CreateLike(ctx context.Context, path string, via Via, like Likeness) (*Desk, error) {
	blank, err := tournament.New(like.Model.Event.Game(), like.Seed, nil)
	if err != nil {
		return nil, err
	}
	// A trial comes first, so that a refusal leaves no file.
	trial := edit{Event: blank.Clone(), entries: new(entries.Book).Draft()}
	if err := like.setUp(&trial); err != nil {
		return nil, err
	}
	if err := trial.settleJudging(contents{event: blank}); err != nil {
		return nil, err
	}
	d, err := create(ctx, path, via, blank)
	if err != nil {
		return nil, err
	}
	if _, err := d.Confirmed().change(ctx, like.setUp); err != nil {
		_ = d.Close() // the first error is the one to tell
		return nil, err
	}
	return d, nil
}

func (like Likeness) setUp(e *edit) error {
	model := like.Model
	e.Text = msg.Key("like.log").Str("Name", model.Event.Settings().Name)
	e.judging = model.Judging.Plan()
	if err := e.SetUpLike(model.Event, like.Settings); err != nil || !like.WithPlayers {
		return err
	}
	var sheet entries.SignUps
	for i, entrant := range entrantsLike(model.Event) {
		entry := model.Entries.Of(model.Event.Players()[i].ID)
		sheet.Rows = append(sheet.Rows, entries.SignUp{
			Entrant: entrant,
			Form: entries.Form{Sheet: true, Details: map[entries.Detail]string{
				entries.Email: entry.Email, entries.Phone: entry.Phone, entries.PartnerEmail: entry.PartnerEmail, entries.PartnerPhone: entry.PartnerPhone,
			}},
		})
	}
	return e.entries.Import(e.Event, sheet)
}

// entrantsLike lists an event's players in its order, with their places in teams and their partners. All
// are in the new event, but for a pair that another has taken somebody from.
func entrantsLike(model *tournament.Event) []tournament.Entrant {
	members := map[tournament.PlayerID]tournament.Member{}
	for _, m := range model.State().Members {
		members[m.Player] = m
	}
	replaced := replacedPairs(model)
	entrants := make([]tournament.Entrant, len(model.Players()))
	for i, p := range model.Players() {
		p.Ref = "" // it names the other event
		entrants[i] = tournament.Entrant{
			Line: i + 1, Profile: p.Profile, Dropped: replaced[p.ID],
			Team: model.Teams().Of(p.ID).Name, Position: members[p.ID].Position, Captain: members[p.ID].Captain,
		}
		copy(entrants[i].People[:], model.Partners(p.ID))
	}
	return entrants
}

// replacedPairs finds the pairs that cannot come back with the rest, since nobody plays in two. Those that
// are still in the event have the first claim.
func replacedPairs(model *tournament.Event) map[tournament.PlayerID]bool {
	replaced, taken := map[tournament.PlayerID]bool{}, map[string]bool{}
	for _, active := range []bool{true, false} {
		for _, p := range model.Players() {
			people := model.Partners(p.ID)
			if p.Active() != active || len(people) == 0 {
				continue
			}
			first, second := tournament.NameKey(people[0].Name), tournament.NameKey(people[1].Name)
			if taken[first] || taken[second] {
				replaced[p.ID] = true
			} else {
				taken[first], taken[second] = true, true
			}
		}
	}
	return replaced
}
