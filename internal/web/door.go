package web

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"arbitro/internal/desk"
	"arbitro/internal/door"
	"arbitro/internal/entries"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// doorkeeper is a visit by somebody who holds a link for the door. Their pages have fees and choices, and
// no address, telephone number, note or list.
type doorkeeper struct{ *helper }

func withDoorkeeper(serve func(*doorkeeper) error) func(*visit) error {
	return withHelper(hall.Door, func(h *helper) error {
		h.backLabel = msg.Key("web.back")
		return serve(&doorkeeper{h})
	})
}

type doorView struct {
	frame
	Name, Home, Query string
	Totals            []string
	Lines             []doorLine
	More              int // how many more match
	HasFees           bool
}

type doorLine struct {
	ID                      tournament.PlayerID
	Name, Details           string
	Presence, Payment, List door.Mark
	Expected, Present       bool
	Owed, Paid              string // amounts; Owed is empty if nothing is
}

func (k *doorkeeper) list() error {
	const most = 60
	register, query := door.NewRegister(k.private(), k.snapshot.Entries), k.URL.Query().Get("q")
	found := search.Filter(register.BySurname(), query, func(l door.Line) search.Key { return search.KeyOf(l.Name, l.Club) })
	model := doorView{
		frame: k.privateFrame(k.say.Key("via.door"), everything), Name: k.Name, Home: k.Path(), Query: query,
		Totals: register.Totals(), More: max(0, len(found)-most), HasFees: register.HasFees,
	}
	for _, l := range found[:min(len(found), most)] {
		line := doorLine{
			ID: l.ID, Name: l.Name, Details: view.Join(l.Club, l.Army, register.Choices(l)),
			Presence: register.Presence(l), Payment: register.Payment(l), List: register.List(l),
			Expected: !l.Waiting && !l.Disqualified, Present: l.CheckedIn, Paid: k.say.Text(l.Entry.Typed(entries.Paid)),
		}
		if line.List.Text != "" { // the page has no headings
			line.List.Text = k.say.Key("role.list") + ": " + line.List.Text
		}
		if l.Account.Owed > 0 {
			line.Owed = k.say.Text(l.Account.Owed.Text())
		}
		model.Lines = append(model.Lines, line)
	}
	return show(k.visit, http.StatusOK, "door", model)
}

// act does what the button that was pressed says. Each names the state wanted, so a second tap does no harm.
func (k *doorkeeper) act() error {
	p := k.snapshot.Event.Player(tournament.PlayerID(number(k.PathValue("id"))))
	if p.ID == 0 {
		return msg.NotFound(msg.Key("player.gone"))
	}
	err := k.change(func(ctx context.Context) (desk.Receipt, error) {
		return k.carryOut(ctx, p)
	})
	if err != nil {
		return err
	}
	back := url.URL{Path: k.Path(), Fragment: "p" + strconv.Itoa(int(p.ID))}
	if query := k.PostFormValue("q"); query != "" {
		back.RawQuery = url.Values{"q": {query}}.Encode()
	}
	return k.redirect(back.String())
}

func (k *doorkeeper) carryOut(ctx context.Context, p tournament.Player) (desk.Receipt, error) {
	switch action := k.PostFormValue("do"); action {
	case "in", "out":
		return k.desk.CheckIn(ctx, p, action == "in")
	case "fee":
		return k.desk.TakeFees(ctx, []tournament.Player{p})
	case "paid":
		return k.desk.FillEntries(ctx, []tournament.Player{p}, entries.With(entries.Paid, k.PostFormValue("paid")))
	}
	return desk.Receipt{}, msg.Invalid(msg.Key("serve.garbled"))
}
