package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/gamefile"
	"arbitro/internal/games"
	"arbitro/internal/msg"
	"arbitro/rules"
)

func (a *app) gamesCommand() *cobra.Command {
	const event = "arbitro new day.arbitro --game bolt-action\n"
	return a.group("games",
		a.command("list", "arbitro games list", func(context.Context, []string) error { return a.listGames() }),
		a.command("copy GAME FILE", "arbitro games copy bolt-action our-rules.toml", func(_ context.Context, args []string) error {
			game, err := games.Open(args[0])
			if err != nil {
				return err
			}
			return a.saveGame(game, args[1])
		}),
		a.command("check FILE", "arbitro games copy impetus ours.toml\narbitro games check ours.toml", func(_ context.Context, args []string) error {
			game, err := games.Open(args[0])
			return a.done(desk.Receipt{Text: msg.Key("game.sound").With("Game", game.Name)}, err)
		}),
		a.eventCommand("save EVENT FILE", event+"arbitro games save day.arbitro day.toml", func(c *call) error {
			return a.saveGame(c.event().Game(), c.args[0])
		}),
		a.eventCommand("replace EVENT GAME", event+"arbitro games save day.arbitro day.toml\narbitro games replace day.arbitro day.toml", func(c *call) error {
			game, err := games.Open(c.args[0])
			if err != nil {
				return err
			}
			return c.done(c.desk.ReplaceGame(c.ctx, game))
		}))
}

func (a *app) listGames() error {
	type entry struct {
		ID       string `json:"id"`
		Name     string `json:"name"`
		Credit   string `json:"credit,omitempty"`
		FromFile bool   `json:"from_file"` // it can be copied and changed
	}
	var list []entry
	var rows [][]string
	for _, game := range games.All() {
		e := entry{game.ID, a.say().Text(game.Name), a.say().Text(game.Credit), !game.File.IsZero()}
		note := ""
		if e.FromFile {
			note = a.say().Key("game.can_be_copied")
		}
		list, rows = append(list, e), append(rows, []string{e.ID, e.Name, note})
	}
	return a.show(map[string][]entry{"games": list}, func() { a.print(align(rows, 0)...) })
}

// saveGame writes a game's file, over another only with --yes.
func (a *app) saveGame(game rules.Game, path string) error {
	if game.File.IsZero() {
		return msg.Conflict(msg.Key("game.no_file").With("Game", game.Name))
	}
	return a.saved(path, nil, gamefile.Save(path, game.File, a.yes))
}

func (a *app) playMissionCommand() *cobra.Command {
	var round, table int
	cmd := a.eventCommand("play EVENT SCENARIO", `arbitro demo tanks.arbitro --game tank-day.toml --played 0
arbitro pair tanks.arbitro
arbitro scenarios play tanks.arbitro breakthrough`, func(c *call) error {
		return c.done(c.desk.SetMission(c.ctx, cmp.Or(round, c.event().LastRound()), table, rules.ScenarioID(c.args[0])))
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.Flags().Var(number(&table), "table", "game.flag.table")
	return cmd
}
