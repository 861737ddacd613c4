package cli

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/captains"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

const captainsExample = `arbitro demo pairs.arbitro --kind teams --players 8 --played 0 --lang en
arbitro set pairs.arbitro boards=captains
arbitro pair pairs.arbitro
`

func (a *app) boardsCommand() *cobra.Command {
	var round int
	var tables []int
	cmd := a.eventCommand("boards EVENT NAME...", captainsExample+`arbitro teams boards pairs.arbitro "Alfa Sample" "Hotel Sample" "Bravo Sample" "Echo Sample" "Charlie Sample" "Foxtrot Sample" "Delta Sample" "Golf Sample"`,
		func(c *call) error {
			players, err := c.players(c.args)
			switch {
			case err != nil:
				return err
			case len(players)%2 == 1 || len(tables) > len(players)/2:
				return misuse(msg.Key("cli.boards_in_pairs"))
			}
			match, err := c.matchOf(round, players[0])
			if err != nil {
				return err
			}
			boards := make([]tournament.Board, len(players)/2)
			for i := range boards {
				boards[i].Players = [2]tournament.PlayerID{players[2*i].ID, players[2*i+1].ID}
				if c.event().Teams().Of(players[2*i].ID).ID == match.Teams[rules.B] {
					slices.Reverse(boards[i].Players[:])
				}
			}
			for i, table := range tables {
				boards[i].Table = table
			}
			return c.done(c.desk.SetBoards(c.ctx, match, boards))
		})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.Flags().IntSliceVar(&tables, "tables", nil, "cli.flag.board_tables")
	return cmd
}

// matchOf returns the match of a player's team. Round 0 is the latest.
func (c *call) matchOf(round int, p tournament.Player) (tournament.Fixture, error) {
	teams := c.event().Teams()
	if err := teams.Require(); err != nil {
		return tournament.Fixture{}, err
	}
	if teams.Of(p.ID).ID == 0 {
		return tournament.Fixture{}, msg.Conflict(msg.Key("teams.without").Count(1).Str("Names", p.Name))
	}
	return teams.FixtureOf(cmp.Or(round, c.event().LastRound()), teams.Of(p.ID).ID)
}

func (a *app) captainsCommand() *cobra.Command {
	var table int
	var back bool
	cmd := a.eventCommand("choose EVENT TEAM [NAME]...", captainsExample+`arbitro teams choose pairs.arbitro "Sample Team 1"
arbitro teams choose pairs.arbitro "Sample Team 1" "Alfa Sample"
arbitro teams choose pairs.arbitro "Sample Team 1" --back`, func(c *call) error {
		p, side, err := c.procedureOf(c.args[0])
		switch names := c.args[1:]; {
		case err != nil:
			return err
		case back && (len(names) > 0 || table != 0):
			return clash("--back", "NAME")
		case back:
			return c.done(c.desk.TakeBackStep(c.ctx, p))
		case len(names) == 0 && table == 0:
			return c.showProcedure(p)
		}
		players, err := c.players(c.args[1:])
		if err != nil {
			return err
		}
		if len(players) > 2 {
			return msg.Invalid(msg.Key("captains.pick").Count(p.Picks()))
		}
		players = append(players, tournament.Player{}, tournament.Player{})
		return c.done(c.desk.Choose(c.ctx, p, captains.Choice{Step: p.Step, Side: side, First: players[0].ID, Second: players[1].ID, Table: table}))
	})
	cmd.Flags().Var(number(&table), "table", "cli.flag.chosen_table")
	cmd.Flags().BoolVar(&back, "back", false, "cli.flag.step_back")
	return cmd
}

// procedureOf returns how far the captains of a team's latest match have got, and the team's side.
func (c *call) procedureOf(name string) (p hall.Procedure, side rules.Seat, err error) {
	team, err := c.event().Teams().Find(name)
	if err != nil {
		return p, side, err
	}
	match, err := c.event().Teams().FixtureOf(c.event().LastRound(), team.ID)
	if err != nil {
		return p, side, err
	}
	if !match.AwaitsBoards() {
		return p, side, msg.Conflict(msg.Key("captains.over"))
	}
	side, _ = match.SideOf(team.ID)
	return c.desk.Snapshot().Hall.Procedure(c.event(), match), side, nil
}

func (c *call) showProcedure(p hall.Procedure) error {
	shown := c.presenter().Procedure(p)
	return c.show(shown, func() {
		c.print(view.Join(shown.Title, shown.Stage))
		var boards [][]string
		for _, board := range shown.Boards {
			boards = append(boards, []string{view.UnlessZero(board.Table), board.A, board.B})
		}
		c.section(c.say().Key("captains.boards"), boards)
		for _, side := range shown.Sides {
			rows := [][]string{{side.Revealed}, {side.Prompt}}
			for _, option := range side.Options {
				rows = append(rows, []string{"  " + option.Name})
			}
			for _, table := range side.Tables {
				rows = append(rows, []string{"  --table " + strconv.Itoa(table.Table)})
			}
			c.section(view.Join(side.Team, side.State), slices.DeleteFunc(rows, func(row []string) bool { return row[0] == "" }))
		}
	})
}
