package cli

import (
	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/doorpaper"
	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

func (a *app) listsCommand() *cobra.Command {
	var remark string
	sendBack := a.playerCommand("send-back EVENT NAME", `arbitro lists send-back entries.arbitro "Alfa Sample" --reason "Two commanders"`,
		func(c *call, p tournament.Player) (desk.Receipt, error) {
			form := entries.With(entries.ListStatus, string(entries.SentBack))
			form.Details[entries.ListRemark] = remark
			return c.desk.FillEntries(c.ctx, []tournament.Player{p}, form)
		})
	sendBack.Flags().StringVar(&remark, "reason", "", "cli.flag.list.reason")
	return a.group("lists", a.handInCommand(), a.showListCommand(),
		a.eventCommand("approve EVENT NAME...", `arbitro lists approve entries.arbitro "Alfa Sample"`, func(c *call) error {
			players, err := c.players(c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.FillEntries(c.ctx, players, entries.With(entries.ListStatus, string(entries.Approved))))
		}),
		sendBack,
		a.eventCommand("reveal EVENT AUDIENCE", "arbitro lists reveal entries.arbitro opponents\narbitro lists reveal entries.arbitro all",
			func(c *call) error { return c.done(c.desk.RevealLists(c.ctx, entries.Audience(c.args[0]))) }),
		a.eventCommand("hide EVENT", "arbitro lists hide entries.arbitro", func(c *call) error { return c.done(c.desk.RevealLists(c.ctx, entries.Nobody)) }))
}

func (a *app) handInCommand() (cmd *cobra.Command) {
	var points string
	cmd = a.playerCommand("hand-in EVENT NAME [FILE]", `arbitro lists hand-in entries.arbitro "Bravo Sample" army-list.txt --points 995`,
		func(c *call, p tournament.Player) (desk.Receipt, error) {
			form := entries.With(entries.ListStatus, string(entries.HandedIn))
			if cmd.Flags().Changed("points") {
				form.Details[entries.ListPoints] = points
			}
			if len(c.args) > 1 {
				source, err := c.source(c.args[1])
				if err != nil {
					return desk.Receipt{}, err
				}
				content, err := entries.ReadContent(source.Data)
				if err != nil {
					return desk.Receipt{}, err
				}
				form.List = &content
			}
			return c.desk.FillEntries(c.ctx, []tournament.Player{p}, form)
		})
	cmd.Flags().StringVar(&points, "points", "", "cli.flag.entry.list_points")
	return cmd
}

func (a *app) showListCommand() *cobra.Command {
	var path string
	cmd := a.eventCommand("show EVENT NAME", `arbitro lists show entries.arbitro "Alfa Sample"`, func(c *call) error {
		p, err := c.event().FindPlayer(c.args[0])
		if err != nil {
			return err
		}
		content, err := c.desk.ListOf(c.ctx, p, c.desk.Snapshot().Entries.Of(p.ID).List)
		switch {
		case err != nil:
			return err
		case path != "":
			return c.saved(path, nil, doorpaper.SaveList(path, content))
		case content.IsPDF:
			return msg.Conflict(msg.Key("lists.needs_output").Str("Name", p.Name))
		}
		return c.show(map[string]string{"text": string(content.Bytes)}, func() { c.print(string(content.Bytes)) })
	})
	cmd.Flags().StringVarP(&path, "output", "o", "", "cli.flag.list.output")
	return cmd
}
