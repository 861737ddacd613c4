package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// leagueOfTwo begins the examples that name players.
const leagueOfTwo = `arbitro new ladder.arbitro --game generic --kind league
arbitro players add ladder.arbitro "Alfa Sample"
arbitro players add ladder.arbitro "Bravo Sample"
`

func (a *app) leagueCommand() *cobra.Command {
	return a.group("league", a.leagueGamesCommand(), a.recordGameCommand(), a.addGameCommand(), a.dateGameCommand(),
		a.leagueGameCommand("remove EVENT N", `arbitro demo ladder.arbitro --kind league-lists
arbitro league remove ladder.arbitro 30`,
			func(c *call, g tournament.Game) (desk.Receipt, error) { return c.desk.RemoveGame(c.ctx, g) }))
}

func (c *call) league() (tournament.League, error) {
	league, is := c.event().League()
	if !is {
		return league, msg.Conflict(msg.Key("league.not_a_league"))
	}
	return league, nil
}

func (a *app) leagueGamesCommand() *cobra.Command {
	var player string
	var overdue bool
	cmd := a.eventCommand("games EVENT", `arbitro demo ladder.arbitro --kind league-lists
arbitro league games ladder.arbitro --overdue`, func(c *call) (err error) {
		var p tournament.Player
		_, err = c.league()
		if err == nil && player != "" {
			p, err = c.event().FindPlayer(player)
		}
		if err != nil {
			return err
		}
		r := c.presenter()
		all, err := r.Round(0)
		if err != nil {
			return err
		}
		games := slices.DeleteFunc(all.Games, func(g view.Game) bool {
			_, theirs := g.Game.SeatOf(p.ID)
			return (overdue && !g.Overdue) || (player != "" && !theirs)
		})
		return c.show(map[string][]view.Game{"games": games}, func() { c.printLeague(r, games) })
	})
	cmd.Flags().StringVar(&player, "player", "", "cli.flag.games_of")
	cmd.Flags().BoolVar(&overdue, "overdue", false, "cli.flag.overdue")
	return cmd
}

func (a *app) printLeague(r *view.Presenter, games []view.Game) {
	var rows [][]string
	for _, g := range games {
		rows = append(rows,
			slices.Concat([]string{strconv.Itoa(g.Table), g.ScenarioName}, seatCells("a", g.A), []string{g.When}),
			slices.Concat([]string{"", ""}, seatCells("b", g.B), []string{view.Join(append([]string{g.Remark}, g.Doubts...)...)}))
	}
	a.print(view.Join(r.Heading().Name, r.Progress(0)), "")
	a.table(a.headings("game", "scenario", "player", "army", "faction", "side", "vp", "points", "notes"), rows)
}

// arrangementCommand describes a command about the game of the two players who are named after the event.
func (a *app) arrangementCommand(use, examples string, given *tournament.Arrangement, change func(*call) (desk.Receipt, error)) *cobra.Command {
	var faction string
	cmd := a.eventCommand(use, examples, func(c *call) error {
		players, err := c.players(c.args[:2])
		if err != nil {
			return err
		}
		given.Players = [2]tournament.PlayerID{players[0].ID, players[1].ID}
		given.Faction = typedFaction(c.event().Game(), faction)
		return c.done(change(c))
	})
	cmd.Flags().StringVar(&faction, "faction", "", "cli.flag.first_faction")
	cmd.Flags().StringVar((*string)(&given.Scenario), "scenario", "", "cli.flag.game_scenario")
	return cmd
}

func (a *app) recordGameCommand() *cobra.Command {
	var given tournament.Arrangement
	cmd := a.arrangementCommand("record EVENT NAME NAME [FIELD=VALUE]...", leagueOfTwo+`arbitro league record ladder.arbitro "Alfa Sample" "Bravo Sample" vp_a=17 vp_b=12 --date 2025-03-28`, &given,
		func(c *call) (desk.Receipt, error) {
			answers, err := pairs[rules.Answers](c.args[2:])
			if err != nil {
				return desk.Receipt{}, err
			}
			return c.desk.RecordGame(c.ctx, given, tournament.Result{Answers: answers})
		})
	cmd.Flags().Var((*dateFlag)(&given.Played), "date", "cli.flag.played_on")
	return cmd
}

func (a *app) addGameCommand() *cobra.Command {
	var given tournament.Arrangement
	cmd := a.arrangementCommand("add EVENT NAME NAME", leagueOfTwo+`arbitro league add ladder.arbitro "Alfa Sample" "Bravo Sample" --due 2027-03-28`, &given,
		func(c *call) (desk.Receipt, error) { return c.desk.AddGame(c.ctx, given) })
	cmd.Flags().Var((*dateFlag)(&given.Due), "due", "cli.flag.due")
	return cmd
}

// leagueGameCommand describes a command that changes one game, whose number follows the event.
func (a *app) leagueGameCommand(use, examples string, change func(*call, tournament.Game) (desk.Receipt, error)) *cobra.Command {
	return a.eventCommand(use, examples, func(c *call) error {
		league, err := c.league()
		if err != nil {
			return err
		}
		number, err := counting(c.args[0], 2*tournament.MaxLeagueGames)
		if err != nil {
			return err
		}
		g, err := league.Game(number)
		if err != nil {
			return err
		}
		return c.done(change(c, g))
	})
}

func (a *app) dateGameCommand() (cmd *cobra.Command) {
	var given tournament.GameDates
	cmd = a.leagueGameCommand("date EVENT N", `arbitro demo ladder.arbitro --kind league-lists
arbitro league date ladder.arbitro 1 --date 2025-03-28 --due 2025-04-04`,
		func(c *call, g tournament.Game) (desk.Receipt, error) {
			league, _ := c.event().League()
			dates := league.Dates(g)
			if cmd.Flags().Changed("due") {
				dates.Due = given.Due
			}
			if cmd.Flags().Changed("date") {
				dates.Played = given.Played
			}
			return c.desk.DateGame(c.ctx, g, dates.Due, dates.Played)
		})
	cmd.Flags().Var((*dateFlag)(&given.Played), "date", "cli.flag.played_on")
	cmd.Flags().Var((*dateFlag)(&given.Due), "due", "cli.flag.due")
	return cmd
}

// roundInQuestion returns the round that a command is about. In a league it is the one in which a
// numbered game is filed, or else a player's latest.
func (c *call) roundInQuestion(round, table int, id tournament.PlayerID) int {
	if !c.presenter().InLeague() {
		return round
	}
	for _, g := range c.event().State().Games {
		if _, theirs := g.SeatOf(id); theirs && (table == 0 || g.Table == table) {
			round = g.Round
		}
	}
	return round
}
