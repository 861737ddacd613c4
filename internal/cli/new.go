package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/games"
	"arbitro/internal/kinds"
	"arbitro/internal/msg"
	"arbitro/internal/sample"
	"arbitro/tournament"
)

func (a *app) newCommand() (cmd *cobra.Command) {
	var plan desk.Plan
	var settings []string
	var kindID string
	var like likeFlags
	cmd = a.command("new EVENT", `arbitro new spring.arbitro --game operation-ww2 --rounds 3
arbitro new league.arbitro --game generic --name "Club League" --set format=round-robin
arbitro new next.arbitro --like cup.arbitro --players`,
		func(ctx context.Context, args []string) (err error) {
			if err := like.check(cmd); err != nil {
				return err
			}
			plan.Settings, err = eventSettings(append(settings, settingFlags(cmd, "rounds", "name")...))
			if err != nil {
				return err
			}
			kind, err := kinds.Find(kindID)
			if err != nil {
				return err
			}
			plan.Settings = kind.With(plan.Settings)
			path := eventPath(args[0])
			plan.Settings["name"] = cmp.Or(plan.Settings["name"], strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
			plan.Seed = seedFor(cmd, plan.Seed)
			if like.model != "" {
				return a.created(like.create(ctx, path, plan))
			}
			plan.Settings["language"] = cmp.Or(plan.Settings["language"], string(a.say().Language()))
			return a.created(desk.Create(ctx, path, desk.CommandLine, plan))
		})
	flags := cmd.Flags()
	flags.StringVar(&plan.Game, "game", "", "cli.flag.game")
	flags.StringVar(&kindID, "kind", "", "cli.flag.kind")
	flags.Var(number(new(int)), "rounds", "cli.flag.rounds")
	flags.String("name", "", "cli.flag.event_name")
	flags.Var(number(&plan.Seed), "seed", "cli.flag.seed")
	flags.StringArrayVar(&settings, "set", nil, "cli.flag.set")
	like.declare(cmd)
	return cmd
}

// settingFlags writes as KEY=VALUE those flags that were given, and that stand for settings.
func settingFlags(cmd *cobra.Command, names ...string) (settings []string) {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed {
			settings = append(settings, name+"="+flag.Value.String())
		}
	}
	return settings
}

func seedFor(cmd *cobra.Command, given int64) int64 {
	if cmd.Flags().Changed("seed") {
		return given
	}
	return desk.RandomSeed()
}

func (a *app) demoCommand() (cmd *cobra.Command) {
	var plan sample.Plan
	cmd = a.command("demo EVENT", `arbitro demo sample.arbitro
arbitro demo big.arbitro --players 64 --rounds 5 --played 2`,
		func(ctx context.Context, args []string) error {
			kind, err := kinds.Find(plan.Kind)
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("players") {
				plan.Players = kind.SamplePlayers
			}
			if !cmd.Flags().Changed("rounds") {
				plan.Rounds = tournament.SuggestedRounds(plan.Players)
			}
			if !cmd.Flags().Changed("played") {
				plan.Played = max(0, plan.Rounds)
			}
			plan.Seed, plan.Language = seedFor(cmd, plan.Seed), a.say().Language()
			return a.created(sample.Create(ctx, eventPath(args[0]), desk.CommandLine, plan))
		})
	flags := cmd.Flags()
	flags.StringVar(&plan.Game, "game", games.IDs()[0], "cli.flag.game")
	flags.StringVar(&plan.Kind, "kind", "", "cli.flag.kind")
	flags.Var(number(&plan.Players), "players", "cli.flag.players")
	flags.Var(number(&plan.Rounds), "rounds", "cli.flag.rounds")
	flags.Var(number(&plan.Played), "played", "cli.flag.played")
	flags.Var(number(&plan.Seed), "seed", "cli.flag.seed")
	return cmd
}

func (a *app) created(d *desk.Desk, err error) error {
	if err != nil {
		return err
	}
	return a.done(desk.Receipt{Text: msg.Key("cli.created").Str("Path", d.Path())}, d.Close())
}
