package cli

import (
	"context"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
)

// likeFlags says which event a new one is to be like.
type likeFlags struct {
	model       string
	withPlayers bool
}

func (f *likeFlags) declare(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.model, "like", "", "cli.flag.like")
	cmd.Flags().BoolVar(&f.withPlayers, "players", false, "cli.flag.with_players")
}

func (f *likeFlags) check(cmd *cobra.Command) error {
	switch hasGame := cmd.Flags().Changed("game"); {
	case f.model != "" && hasGame:
		return clash("--like", "--game")
	case f.model == "" && !hasGame:
		return misuse(msg.Key("cli.missing").Str("What", "--game"))
	case f.model == "" && f.withPlayers:
		return misuse(msg.Key("cli.needs_like"))
	}
	return nil
}

func (f *likeFlags) create(ctx context.Context, path string, plan desk.Plan) (*desk.Desk, error) {
	model, err := desk.Open(ctx, eventPath(f.model), desk.CommandLine)
	if err != nil {
		return nil, err
	}
	defer func() { _ = model.Close() }() // it was only read
	return desk.CreateLike(ctx, path, desk.CommandLine, desk.Likeness{Model: model.Snapshot(), Seed: plan.Seed, Settings: plan.Settings, WithPlayers: f.withPlayers})
}
