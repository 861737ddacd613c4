package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/floorfile"
	"arbitro/internal/friendly"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
)

// friendlyFlags is what "arbitro friendly" was told.
type friendlyFlags struct {
	friendly.Request
	settings, files, scenarios []string
	output, paper              string
}

func (a *app) friendlyCommand() (cmd *cobra.Command) {
	var f friendlyFlags
	cmd = a.command("friendly [FIELD=VALUE]...", `arbitro friendly --a "Alpha Sample" --b "Bravo Sample" --vt-a 3 --vt-b 2
arbitro friendly --seed 7 --scenarios village -o game.pdf
arbitro friendly --seed 7 --scenarios village objective1=a objective2=contested objective3=b kills_a=3`,
		func(_ context.Context, args []string) error {
			if !cmd.Flags().Changed("seed") {
				if len(args) > 0 {
					return misuse(msg.Key("friendly.needs_seed"))
				}
				f.Seed = friendly.NewSeed()
			}
			game, err := a.rollFriendly(f)
			if err != nil {
				return err
			}
			if len(args) > 0 {
				return a.score(game.Rules, game.Match(), args, nil)
			}
			return a.showFriendly(game)
		})
	flags := cmd.Flags()
	flags.StringVar(&f.Game, "game", "", "cli.flag.game")
	flags.StringVar(&f.Names[rules.A], "a", "", "friendly.flag.a")
	flags.StringVar(&f.Names[rules.B], "b", "", "friendly.flag.b")
	flags.Var(number(&f.Tactics[rules.A]), "vt-a", "friendly.flag.vt_a")
	flags.Var(number(&f.Tactics[rules.B]), "vt-b", "friendly.flag.vt_b")
	flags.Var(number(&f.Pieces), "pieces", "friendly.flag.pieces")
	flags.StringSliceVar(&f.scenarios, "scenarios", nil, "friendly.flag.scenarios")
	flags.StringArrayVar(&f.files, "scenario-file", nil, "tables.flag.scenario_file")
	flags.StringArrayVar(&f.settings, "set", nil, "cli.flag.set")
	flags.Var(number(&f.Seed), "seed", "cli.flag.seed")
	flags.StringVarP(&f.output, "output", "o", "", "friendly.flag.output")
	flags.StringVar(&f.paper, "paper", "a4", "friendly.flag.paper")
	return cmd
}

// rollFriendly sets the game up, and prints its sheets if they were asked for.
func (a *app) rollFriendly(f friendlyFlags) (game *friendly.Game, err error) {
	f.Settings, err = pairs[rules.Values](f.settings)
	if err != nil {
		return nil, err
	}
	f.Files, err = floorfile.ReadScenarios(f.files...)
	if err != nil {
		return nil, err
	}
	for _, id := range f.scenarios {
		f.Scenarios = append(f.Scenarios, rules.ScenarioID(id))
	}
	game, err = friendly.Roll(f.Request, a.say())
	if err != nil || f.output == "" {
		return game, err
	}
	warnings, err := pdf.SaveFriendly(f.output, game.Friendly, pdf.Options{Language: a.say().Language(), Paper: f.paper})
	if err == nil {
		a.tell(append(warnings, msg.Key("cli.saved").Str("Path", f.output))...)
	}
	return game, err
}

func (a *app) showFriendly(game *friendly.Game) error {
	r := game.Report(a.say())
	return a.show(r, func() {
		a.print(r.Title)
		for _, p := range r.Players {
			a.print(view.Join(p.Name, p.Detail))
		}
		for _, stage := range r.Stages {
			var rows [][]string
			for _, step := range stage.Steps {
				var dice strings.Builder
				for _, face := range step.Dice {
					fmt.Fprintf(&dice, "[%d]", face)
				}
				rows = append(rows, []string{dice.String(), step.Text})
			}
			a.section(stage.Title, rows)
		}
		if terrain, ok := game.Rules.(rules.Terrain); ok {
			a.print("")
			a.printPieces(terrain.Plan(game.Setup.Layout))
		}
		a.print("", wrap(a.say().Text(msg.Key("friendly.again").Str("Seed", fmt.Sprint(r.Seed)))))
	})
}
