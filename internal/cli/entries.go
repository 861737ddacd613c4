package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arbitro/internal/door"
	"arbitro/internal/doorpaper"
	"arbitro/internal/entries"
	"arbitro/internal/money"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/tournament"
)

// entryFlags is what a command line says for a player's entry.
type entryFlags struct {
	flags  *pflag.FlagSet
	fields []string
}

var detailFlags = map[string]entries.Detail{
	"email": entries.Email, "phone": entries.Phone, "note": entries.Note, "paid": entries.Paid, "fee": entries.OwnFee, "list-points": entries.ListPoints,
	"partner-email": entries.PartnerEmail, "partner-phone": entries.PartnerPhone,
}

func (f *entryFlags) declare(flags *pflag.FlagSet) {
	f.flags = flags
	for name, detail := range detailFlags {
		flags.String(name, "", "cli.flag.entry."+string(detail))
	}
	flags.StringArrayVar(&f.fields, "field", nil, "cli.flag.entry.field")
}

func (f *entryFlags) form() (form entries.Form, err error) {
	form.Details = map[entries.Detail]string{}
	f.flags.Visit(func(flag *pflag.Flag) {
		if detail, ok := detailFlags[flag.Name]; ok {
			form.Details[detail] = flag.Value.String()
		}
	})
	form.Fields, err = pairs[map[string]string](f.fields)
	return form, err
}

func (c *call) register() *door.Register {
	return door.NewRegister(c.presenter(), c.desk.Snapshot().Entries)
}

// entrant is a player of "players list": all that is public, and all that is not.
type entrant struct {
	view.Player
	Email      string            `json:"email"`
	Phone      string            `json:"phone"`
	Note       string            `json:"note"`
	FeeCents   money.Cents       `json:"fee_cents"`
	PaidCents  money.Cents       `json:"paid_cents"`
	ListState  string            `json:"list_state"`
	ListPoints int               `json:"list_points"`
	ListOver   bool              `json:"list_over"`
	AsksToDrop bool              `json:"asks_to_drop"`
	Fields     map[string]string `json:"fields,omitempty"`

	PartnerEmail string `json:"partner_email,omitempty"`
	PartnerPhone string `json:"partner_phone,omitempty"`
}

type entrants struct {
	Players []entrant       `json:"players"`
	Fees    entries.Account `json:"fees"`
}

func (c *call) entrants(roster view.Roster) entrants {
	event, book := c.event(), c.desk.Snapshot().Entries
	all, fields := entrants{Players: make([]entrant, len(roster.Players))}, event.Fields()
	for i, p := range roster.Players {
		entry := book.Of(p.Player.ID)
		account := entry.Account(event, p.Player)
		all.Players[i], all.Fees = entrant{
			Player: p, Email: entry.Email, Phone: entry.Phone, Note: entry.Note, FeeCents: account.Fee, PaidCents: account.Paid,
			ListState: entry.List.State.Word(), ListPoints: entry.List.Points, ListOver: entry.List.IsOver(event), AsksToDrop: entry.AsksToDrop,
			Fields: make(map[string]string, len(fields)), PartnerEmail: entry.PartnerEmail, PartnerPhone: entry.PartnerPhone,
		}, all.Fees.Plus(account)
		for _, field := range fields {
			all.Players[i].Fields[field.Name] = entry.Value(event, p.Player.ID, field)
		}
	}
	return all
}

func (a *app) entryCommands() []*cobra.Command {
	return []*cobra.Command{
		a.eventCommand("door EVENT", "arbitro players door entries.arbitro", (*call).showDoor),
		a.eventCommand("pay EVENT NAME...", `arbitro players pay entries.arbitro "Alfa Sample" "Bravo Sample"`, func(c *call) error {
			players, err := c.players(c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.TakeFees(c.ctx, players))
		}),
		a.eventCommand("admit EVENT [NAME]", "arbitro players admit entries.arbitro", (*call).admit),
		a.eventCommand("addresses EVENT", "arbitro players addresses entries.arbitro", (*call).showAddresses),
		a.eventCommand("forget EVENT [NAME]", `arbitro players forget entries.arbitro "Alfa Sample" --yes
arbitro players forget entries.arbitro --yes`, func(c *call) error {
			players, err := c.players(c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.Forget(c.ctx, append(players, tournament.Player{})[0]))
		}),
	}
}

func (c *call) showDoor() error {
	register := c.register()
	return c.show(c.entrants(c.presenter().Roster()), func() {
		c.print(append(register.Totals(), "")...)
		c.figures(register.Table(register.BySurname()))
	})
}

func (c *call) admit() error {
	players, err := c.players(c.args)
	if err != nil {
		return err
	}
	for _, party := range c.event().Queue().Waiting {
		players = append(players, party.Players...)
	}
	if len(players) == 0 {
		return msg.Conflict(msg.Key("waiting.nobody"))
	}
	return c.done(c.desk.Admit(c.ctx, players[0]))
}

func (c *call) showAddresses() error {
	addresses, without := door.Addresses(slices.DeleteFunc(c.register().Lines, func(l door.Line) bool { return !l.Active() }))
	if len(without) > 0 {
		c.tell(msg.Key("door.no_address").With("Names", msg.Few(without, msg.Raw)))
	}
	return c.show(map[string]string{"addresses": addresses}, func() { c.print(addresses) })
}

func (c *call) printForDoor(path string, to *printerFlags, document doorpaper.Document, options pdf.Options) error {
	s := c.desk.Snapshot()
	source := doorpaper.Source{
		Event: s.Event, Entries: s.Entries, Hall: s.Hall, Language: options.Language, Paper: options.Paper,
		List: func(p tournament.Player, list entries.List) (entries.Content, error) {
			return c.desk.ListOf(c.ctx, p, list)
		},
	}
	compose := func() (*paper.Document, error) { return doorpaper.Compose(document, source) }
	if to.isSet() {
		return to.print(c, compose)
	}
	warnings, err := paper.Save(path, compose)
	return c.saved(path, warnings, err)
}
