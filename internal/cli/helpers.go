package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// link is the JSON of a helper's or a player's private link.
type link struct {
	Name string    `json:"name"`
	Role hall.Role `json:"role,omitempty"`
	Path string    `json:"path"`
	Link string    `json:"link"` // the path alone while the hall has no address
}

func (c *call) helperLink(h hall.Helper) link {
	return link{h.Name, h.Role, h.Path(), c.desk.Snapshot().Hall.Address + h.Path()}
}

func (a *app) helpersCommand() *cobra.Command {
	var role string
	add := a.eventCommand("add EVENT NAME", `arbitro hall helpers add cup.arbitro "At the door" --role door`,
		func(c *call) error { return c.addHelper(hall.Role(role)) })
	add.Flags().StringVar(&role, "role", "", "cli.flag.helper_role")
	require(add, "role")
	return a.group("helpers", add,
		a.eventCommand("list EVENT", "arbitro hall helpers list hall.arbitro", func(c *call) error {
			return c.listHelpers("helpers", msg.Key("hall.no_helpers"), hall.Roles()...)
		}),
		a.eventCommand("revoke EVENT NAME", `arbitro hall helpers revoke hall.arbitro "Head referee"`, (*call).revokeHelper))
}

func (a *app) refereesCommand() *cobra.Command {
	return a.group("referees",
		a.eventCommand("add EVENT NAME", `arbitro hall referees add cup.arbitro "Head referee"`, func(c *call) error { return c.addHelper(hall.Referee) }),
		a.eventCommand("list EVENT", "arbitro hall referees list hall.arbitro", func(c *call) error {
			return c.listHelpers("referees", msg.Key("hall.no_referees"), hall.Referee)
		}),
		a.eventCommand("revoke EVENT NAME", `arbitro hall referees revoke hall.arbitro "Head referee"`, (*call).revokeHelper))
}

func (c *call) addHelper(role hall.Role) error {
	receipt, err := c.desk.AddHelper(c.ctx, role, c.args[0])
	if err != nil {
		return err
	}
	added, err := c.desk.Snapshot().Hall.HelperNamed(c.args[0])
	if err != nil {
		return err
	}
	given := c.helperLink(added)
	return c.show(given, func() { c.print(c.say().Text(receipt.Text), given.Link) })
}

func (c *call) listHelpers(jsonKey string, none msg.Text, roles ...hall.Role) error {
	links, rows := []link{}, [][]string{}
	for _, h := range c.desk.Snapshot().Hall.Helpers {
		if !slices.Contains(roles, h.Role) {
			continue
		}
		given, role := c.helperLink(h), ""
		if len(roles) > 1 {
			role = c.say().Text(h.Role.Name())
		}
		links, rows = append(links, given), append(rows, []string{h.Name, role, given.Link})
	}
	return c.show(map[string][]link{jsonKey: links}, func() {
		c.table(c.headings("name", "role", "link"), rows)
		if len(rows) == 0 {
			c.print(c.say().Text(none))
		}
	})
}

func (c *call) revokeHelper() error { return c.done(c.desk.RevokeHelper(c.ctx, c.args[0])) }

func (a *app) playerLinkCommand() *cobra.Command {
	var renew bool
	cmd := a.eventCommand("link EVENT NAME", `arbitro players link cup.arbitro "Alfa Sample"
arbitro players link cup.arbitro "Alfa Sample" --renew`, func(c *call) error {
		p, err := c.event().FindPlayer(c.args[0])
		if err != nil {
			return err
		}
		return c.showOwnLink(p, renew)
	})
	cmd.Flags().BoolVar(&renew, "renew", false, "cli.flag.renew")
	return cmd
}

func (c *call) showOwnLink(p tournament.Player, renew bool) error {
	pass := hall.Pass{Purpose: hall.OwnPage, Player: p.ID}
	err := c.desk.MakeLinks(c.ctx)
	if err == nil && renew {
		_, err = c.desk.RenewPass(c.ctx, pass)
	}
	if err != nil {
		return err
	}
	room := c.desk.Snapshot().Hall
	own := link{Name: p.Name, Path: room.PassPath(pass), Link: room.Address + room.PassPath(pass)}
	return c.show(own, func() { c.print(own.Link) })
}
