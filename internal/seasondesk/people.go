package seasondesk

import (
	"context"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
)

// Merge makes the other person's results and names the first one's.
func (d *Desk) Merge(ctx context.Context, p, other season.Person) (desk.Receipt, error) {
	return d.changePeople(ctx, []season.Person{p, other}, func(e *edit) error {
		e.Text = msg.Key("season.log.merged").Str("Name", p.Name).Str("Other", other.Name)
		return e.Merge(p.ID, other.ID)
	})
}

// Split says that somebody of another name is not the same person, and has the results of some events.
func (d *Desk) Split(ctx context.Context, p season.Person, events []season.EventID, other string) (desk.Receipt, error) {
	return d.changePeople(ctx, []season.Person{p}, func(e *edit) error {
		e.Text = msg.Key("season.log.split").Str("Name", p.Name).Str("Other", plaintext.Tidy(other))
		return e.Split(p.ID, events, other)
	})
}

// Rename changes what a person is called.
func (d *Desk) Rename(ctx context.Context, p season.Person, name string) (desk.Receipt, error) {
	return d.changePeople(ctx, []season.Person{p}, func(e *edit) error {
		e.Text = msg.Key("log.player_renamed").Str("Name", p.Name).Str("NewName", plaintext.Tidy(name))
		return e.Rename(p.ID, name)
	})
}

// changePeople makes a change about some people, if they are still who they were seen to be.
func (d *Desk) changePeople(ctx context.Context, seen []season.Person, work func(*edit) error) (desk.Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		for _, p := range seen {
			if p.ID == 0 || e.Person(p.ID) != p {
				return stale()
			}
		}
		return work(e)
	})
}
