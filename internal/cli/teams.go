package cli

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// The examples of the commands for teams begin by making an event, since most events have none.
const (
	teamsExample  = "arbitro demo teams.arbitro --kind teams --played 0 --seed 1 --lang en\n"
	pairedExample = teamsExample + "arbitro pair teams.arbitro\n"
)

func (a *app) teamsCommand() *cobra.Command {
	return a.group("teams",
		a.listTeamsCommand(),
		a.teamCommand("rename EVENT TEAM NAME", teamsExample+`arbitro teams rename teams.arbitro "Sample Team 1" "The Samples"`,
			func(c *call, team tournament.Team) (desk.Receipt, error) {
				return c.desk.RenameTeam(c.ctx, team, c.args[1])
			}),
		a.teamCommand("order EVENT TEAM NAME...", teamsExample+`arbitro teams order teams.arbitro "Sample Team 1" "Charlie Sample" "Alfa Sample"`,
			func(c *call, team tournament.Team) (desk.Receipt, error) {
				players, err := c.players(c.args[1:])
				if err != nil {
					return desk.Receipt{}, err
				}
				return c.desk.OrderTeam(c.ctx, team, players)
			}),
		a.playerCommand("captain EVENT NAME", teamsExample+`arbitro teams captain teams.arbitro "Bravo Sample"`,
			func(c *call, p tournament.Player) (desk.Receipt, error) { return c.desk.NameCaptain(c.ctx, p) }),
		a.teamCommand("drop EVENT TEAM", teamsExample+`arbitro teams drop teams.arbitro "Sample Team 1"`,
			func(c *call, team tournament.Team) (desk.Receipt, error) { return c.desk.DropTeam(c.ctx, team, true) }),
		a.teamCommand("return EVENT TEAM", teamsExample+`arbitro teams return teams.arbitro "Sample Team 1"`,
			func(c *call, team tournament.Team) (desk.Receipt, error) { return c.desk.DropTeam(c.ctx, team, false) }),
		a.boardsCommand(),
		a.captainsCommand(),
		a.matchCommand("swap EVENT TEAM TEAM", pairedExample+`arbitro teams swap teams.arbitro "Sample Team 1" "Sample Team 2" --yes`,
			func(c *call, round int, teams []tournament.Team) error {
				return c.done(c.desk.SwapTeams(c.ctx, round, teams[0], teams[1]))
			}),
		a.matchCommand("seat EVENT TEAM", pairedExample+`arbitro players add teams.arbitro "Late Sample" --team "Late Team"
arbitro teams seat teams.arbitro "Late Team"`,
			func(c *call, round int, teams []tournament.Team) error {
				return c.done(c.desk.SeatTeam(c.ctx, round, teams[0]))
			}),
		a.matchCommand("unseat EVENT TEAM", pairedExample+`arbitro teams unseat teams.arbitro "Sample Team 1"`,
			func(c *call, round int, teams []tournament.Team) error {
				return c.done(c.desk.UnseatTeam(c.ctx, round, teams[0]))
			}),
		a.matchCommand("why EVENT TEAM", pairedExample+`arbitro teams why teams.arbitro "Sample Team 1"`, (*call).explainMatch),
		a.teamPointsCommand(),
		a.eventCommand("remove-points EVENT N", teamsExample+teamBonusExample+"\narbitro teams remove-points teams.arbitro 1", (*call).removeTeamAdjustment),
		a.eventCommand("playoff EVENT TEAM...", teamsExample+`arbitro teams playoff teams.arbitro "Sample Team 2" "Sample Team 1"`, func(c *call) error {
			order, err := c.teams(c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.RecordTeamPlayoff(c.ctx, order))
		}),
	)
}

// teamCommand describes a command that changes one team, which is named after the event.
func (a *app) teamCommand(use, examples string, change func(*call, tournament.Team) (desk.Receipt, error)) *cobra.Command {
	return a.eventCommand(use, examples, func(c *call) error {
		team, err := c.event().Teams().Find(c.args[0])
		if err != nil {
			return err
		}
		return c.done(change(c, team))
	})
}

// matchCommand describes a command about the teams named, in one round.
func (a *app) matchCommand(use, examples string, run func(*call, int, []tournament.Team) error) *cobra.Command {
	var round int
	cmd := a.eventCommand(use, examples, func(c *call) error {
		teams, err := c.teams(c.args)
		if err != nil {
			return err
		}
		return run(c, cmp.Or(round, c.event().LastRound()), teams)
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	return cmd
}

func (c *call) teams(names []string) (teams []tournament.Team, err error) {
	teams = make([]tournament.Team, len(names))
	for i, name := range names {
		teams[i], err = c.event().Teams().Find(name)
		if err != nil {
			return nil, err
		}
	}
	return teams, nil
}

func (a *app) listTeamsCommand() *cobra.Command {
	var links bool
	cmd := a.eventCommand("list EVENT", teamsExample+`arbitro teams list teams.arbitro
arbitro teams list teams.arbitro --links`, func(c *call) error {
		err := c.event().Teams().Require()
		if err == nil && links {
			err = c.desk.MakeLinks(c.ctx)
		}
		if err != nil {
			return err
		}
		return c.listTeams(links)
	})
	cmd.Flags().BoolVar(&links, "links", false, "cli.flag.captain_links")
	return cmd
}

func (c *call) listTeams(links bool) error {
	teams, room := c.presenter().Teams(), c.desk.Snapshot().Hall
	for i := 0; links && i < len(teams); i++ {
		teams[i].CaptainPath = room.CaptainPath(teams[i].Squad)
	}
	c.tell(c.event().Teams().Warnings(c.event().LastRound() + 1)...)
	return c.show(map[string][]view.Team{"teams": teams}, func() {
		c.print(c.say().Text(msg.Key("teams.count").Count(len(teams))))
		for _, team := range teams {
			var rows [][]string
			for i, p := range team.Players {
				rows = append(rows, []string{strconv.Itoa(i + 1), p.Name, p.Status})
			}
			for _, bonus := range c.event().State().TeamAdjustments {
				if bonus.Team == team.Squad.ID {
					rows = append(rows, []string{"", bonus.Reason, c.say().Text(msg.Key("cli.team_points").Int("Points", bonus.Points).Int("Number", bonus.ID))})
				}
			}
			c.section(view.Join(team.Name, team.Club, team.Status), rows)
			if team.CaptainPath != "" {
				c.print("  " + room.Address + team.CaptainPath)
			}
		}
	})
}

func (c *call) explainMatch(round int, teams []tournament.Team) error {
	why, err := c.presenter().TeamWhy(round, teams[0].ID)
	if err != nil {
		return err
	}
	return c.show(why, func() { c.printWrapped(why.Reasons) })
}

const teamBonusExample = `arbitro teams points teams.arbitro "Sample Team 1" --points -1 --reason "Late lists"`

func (a *app) teamPointsCommand() *cobra.Command {
	var points int
	var reason string
	cmd := a.teamCommand("points EVENT TEAM", teamsExample+teamBonusExample,
		func(c *call, team tournament.Team) (desk.Receipt, error) {
			return c.desk.AdjustTeam(c.ctx, team, points, reason)
		})
	cmd.Flags().Var(number(&points), "points", "cli.flag.points")
	cmd.Flags().StringVar(&reason, "reason", "", "cli.flag.reason")
	require(cmd, "points", "reason")
	return cmd
}

func (c *call) removeTeamAdjustment() error {
	id, err := counting(c.args[0], math.MaxInt32)
	if err != nil {
		return err
	}
	all := c.event().State().TeamAdjustments
	at := slices.IndexFunc(all, func(a tournament.TeamAdjustment) bool { return a.ID == id })
	if at < 0 {
		return msg.NotFound(msg.Key("adjust.unknown").Int("Number", id))
	}
	return c.done(c.desk.RemoveTeamAdjustment(c.ctx, all[at]))
}

// printMatches lists a team round's matches, above its games.
func (a *app) printMatches(round view.Round) {
	if round.Matches == nil {
		return
	}
	var rows [][]string
	for _, m := range round.Matches.Matches {
		rows = append(rows, []string{m.TableSpan, m.Title, m.Score, m.State})
	}
	for _, name := range round.TeamByes {
		rows = append(rows, []string{"", name, "", a.say().Key("verdict.bye")})
	}
	a.table(a.headings("tables", "match", "result", "notes"), rows)
	a.print("")
}

// membership returns the team that was given for a player, if one was.
func (f *profileFlags) membership() []desk.Membership {
	if !f.flags.Changed("team") {
		return nil
	}
	return []desk.Membership{desk.Membership(f.team)}
}
