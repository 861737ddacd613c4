package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func (a *app) playersCommand() *cobra.Command {
	players := a.group("players",
		a.addPlayerCommand(),
		a.importPlayersCommand(),
		a.eventCommand("list EVENT", "arbitro players list cup.arbitro", (*call).listPlayers),
		a.editPlayerCommand(),
		a.partnersCommand(),
		a.checkInCommand(),
		a.playerLinkCommand(),
		a.sitOutCommand(),
		a.apartCommand(),
		a.playerCommand("drop EVENT NAME", `arbitro players drop cup.arbitro "Alfa Sample"`,
			func(c *call, p tournament.Player) (desk.Receipt, error) { return c.desk.Drop(c.ctx, p) }),
		a.playerCommand("return EVENT NAME", `arbitro players return cup.arbitro "Zulu Sample"`,
			func(c *call, p tournament.Player) (desk.Receipt, error) { return c.desk.Return(c.ctx, p) }),
		a.disqualifyCommand(),
		a.playerCommand("remove EVENT NAME", `arbitro players remove cup.arbitro "Zulu Sample"`,
			func(c *call, p tournament.Player) (desk.Receipt, error) { return c.desk.RemovePlayer(c.ctx, p) }),
	)
	players.AddCommand(a.entryCommands()...)
	return players
}

func (a *app) addPlayerCommand() *cobra.Command {
	var given profileFlags
	cmd := a.eventCommand("add EVENT NAME", `arbitro players add cup.arbitro "Victor Sample"
arbitro players add cup.arbitro "Tango Sample" --club "Sample Club 1" --faction axis --units 9`,
		func(c *call) error {
			form, err := given.entry.form()
			if err != nil {
				return err
			}
			return c.done(c.desk.AddEntry(c.ctx, given.over(c.event().Game(), tournament.Profile{Name: c.args[0]}), form, given.membership()...))
		})
	given.declare(cmd.Flags())
	return cmd
}

func (a *app) editPlayerCommand() *cobra.Command {
	var given profileFlags
	cmd := a.playerCommand("edit EVENT NAME", `arbitro players edit cup.arbitro "Alfa Sample" --name "Alpha Sample"
arbitro players edit cup.arbitro "Bravo Sample" --club "" --pin 1`,
		func(c *call, p tournament.Player) (desk.Receipt, error) {
			form, err := given.entry.form()
			if err != nil {
				return desk.Receipt{}, err
			}
			return c.desk.EditEntry(c.ctx, p, given.over(c.event().Game(), p.Profile), form, given.membership()...)
		})
	given.declare(cmd.Flags())
	cmd.Flags().StringVar(&given.Name, "name", "", "cli.flag.new_name")
	return cmd
}

// profileFlags is what a command line says about a player.
type profileFlags struct {
	tournament.Profile
	team  string
	flags *pflag.FlagSet
	entry entryFlags
}

func (f *profileFlags) declare(flags *pflag.FlagSet) {
	f.flags = flags
	flags.StringVar(&f.team, "team", "", "cli.flag.team")
	f.entry.declare(flags)
	flags.StringVar(&f.Club, "club", "", "cli.flag.club")
	flags.StringVar(&f.Army, "army", "", "cli.flag.army")
	flags.StringVar((*string)(&f.Faction), "faction", "", "cli.flag.faction")
	flags.Var(number(&f.Units), "units", "cli.flag.units")
	flags.Var(number(&f.Rating), "rating", "cli.flag.rating")
	flags.Var(number(&f.Pin), "pin", "cli.flag.pin")
	flags.BoolVar(&f.StandIn, "stand-in", false, "cli.flag.stand_in")
}

// over returns a profile with the flags that were given in place of its own values. An army
// brings its faction, unless that is given too.
func (f *profileFlags) over(game rules.Game, p tournament.Profile) tournament.Profile {
	f.flags.Visit(func(flag *pflag.Flag) {
		switch flag.Name {
		case "name":
			p.Name = f.Name
		case "club":
			p.Club = f.Club
		case "army":
			p.Army = f.Army
			if !f.flags.Changed("faction") {
				p.Faction = cmp.Or(game.FactionOf(f.Army), p.Faction)
			}
		case "faction":
			p.Faction = typedFaction(game, string(f.Faction))
		case "units":
			p.Units = f.Units
		case "rating":
			p.Rating = f.Rating
		case "pin":
			p.Pin = f.Pin
		case "stand-in":
			p.StandIn = f.StandIn
		}
	})
	return p
}

// typedFaction reads a faction, or an army of one. The event refuses any other word.
func typedFaction(game rules.Game, typed string) rules.Faction {
	return cmp.Or(game.FactionOf(typed), rules.Faction(strings.ToLower(typed)))
}

func (a *app) checkInCommand() *cobra.Command {
	var absent bool
	cmd := a.playerCommand("check-in EVENT NAME", `arbitro players check-in cup.arbitro "Alfa Sample"
arbitro players check-in cup.arbitro "Alfa Sample" --absent`,
		func(c *call, p tournament.Player) (desk.Receipt, error) { return c.desk.CheckIn(c.ctx, p, !absent) })
	cmd.Flags().BoolVar(&absent, "absent", false, "cli.flag.check_out")
	return cmd
}

func (a *app) disqualifyCommand() *cobra.Command {
	var cancel bool
	cmd := a.playerCommand("disqualify EVENT NAME", `arbitro players disqualify cup.arbitro "Alfa Sample"
arbitro players disqualify cup.arbitro "Alfa Sample" --cancel`,
		func(c *call, p tournament.Player) (desk.Receipt, error) { return c.desk.Disqualify(c.ctx, p, !cancel) })
	cmd.Flags().BoolVar(&cancel, "cancel", false, "cli.flag.reinstate")
	return cmd
}

func (c *call) listPlayers() error {
	roster := c.presenter().Roster()
	return c.show(c.entrants(roster), func() {
		var rows [][]string
		for _, p := range roster.Players {
			var here msg.Text
			if p.CheckedIn {
				here = msg.Key("cli.yes")
			}
			rows = append(rows, []string{p.Name, p.Team, p.Club, p.Army, p.FactionName, view.UnlessZero(p.Units), view.UnlessZero(p.Rating), c.say().Text(here), p.Status})
		}
		c.print(roster.Summary, "")
		c.table(c.headings("player", "team", "club", "army", "faction", "units", "rating", "checked_in", "notes"), rows)
	})
}
