package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// command describes a command. Its use line says which arguments it takes, as in
// "result EVENT [FIELD=VALUE]...", and each word in capitals is "cli.arg.WORD" in the catalogues.
// The tests run every line of its examples.
func (a *app) command(use, examples string, run func(ctx context.Context, args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Example: examples, Args: a.checkArgs, ValidArgsFunction: complete,
		RunE: func(cmd *cobra.Command, args []string) error { return run(cmd.Context(), args) },
	}
}

// group describes a command that only holds others.
func (a *app) group(name string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use: name, Args: cobra.ArbitraryArgs, SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error { return a.helpOn(cmd, args) },
	}
	group.AddCommand(commands...)
	return group
}

// call is one command at work on an open event.
type call struct {
	*app
	ctx  context.Context
	desk *desk.Desk
	args []string // those after the event
}

// eventCommand describes a command whose first argument is an event.
func (a *app) eventCommand(use, examples string, run func(*call) error) *cobra.Command {
	return a.command(use, examples, func(ctx context.Context, args []string) error { return a.onEvent(ctx, args, run) })
}

// onEvent runs a command on the event that the first of some arguments names.
func (a *app) onEvent(ctx context.Context, args []string, run func(*call) error) error {
	path := eventPath(args[0])
	d, err := desk.Open(ctx, path, desk.CommandLine)
	if err != nil {
		return withWayForward(path, false, err)
	}
	if a.yes {
		d = d.Confirmed()
	}
	err = run(&call{app: a, ctx: ctx, desk: d, args: args[1:]})
	_ = d.Close() // every change is on disk by then
	if trouble := d.BackupTrouble(); trouble != nil && !errors.Is(err, trouble) {
		a.tell(backupTrouble(trouble))
	}
	return withWayForward(path, true, err)
}

// playerCommand describes a command that changes one player, who is named after the event.
func (a *app) playerCommand(use, examples string, change func(*call, tournament.Player) (desk.Receipt, error)) *cobra.Command {
	return a.eventCommand(use, examples, func(c *call) error {
		p, err := c.event().FindPlayer(c.args[0])
		if err != nil {
			return err
		}
		return c.done(change(c, p))
	})
}

// eventPath lets the user leave out the extension.
func eventPath(name string) string {
	if info, err := os.Stat(name); (err == nil && !info.IsDir()) || strings.EqualFold(filepath.Ext(name), desk.Extension) || desk.IsSeason(name) {
		return name
	}
	return name + desk.Extension
}

func (c *call) event() *tournament.Event { return c.desk.Event() }

// gameAt returns the game at a table. Round 0 is the latest.
func (c *call) gameAt(round, table int) (tournament.Game, error) {
	return c.event().GameAt(cmp.Or(round, c.event().LastRound()), table)
}

// presenter reports on the event as it is now.
func (c *call) presenter() *view.Presenter { return view.New(c.event(), c.say().Language()) }

// receipt is the JSON of a command that changes an event.
type receipt struct {
	Done     string   `json:"done"`
	Warnings []string `json:"warnings"`
}

// done prints what a change did, unless it failed.
func (a *app) done(r desk.Receipt, err error) error {
	if err != nil {
		return err
	}
	a.tell(r.Warnings...)
	text := a.say().Text(r.Text)
	return a.show(receipt{text, a.say().Texts(r.Warnings)}, func() { a.print(text) })
}

// done reports a change to the event, with the way to repair a cut that it has unseated.
func (c *call) done(r desk.Receipt, err error) error {
	if err := c.app.done(r, err); err != nil {
		return err
	}
	fault := c.event().CutFault().Text.String()
	if slices.ContainsFunc(r.Warnings, func(warning msg.Text) bool { return warning.String() == fault }) {
		c.tell(msg.Key("cli.repair_cut"))
	}
	return nil
}

// players finds the players who are named.
func (c *call) players(names []string) (players []tournament.Player, err error) {
	players = make([]tournament.Player, len(names))
	for i, name := range names {
		players[i], err = c.event().FindPlayer(name)
		if err != nil {
			return nil, err
		}
	}
	return players, nil
}

// counting reads an argument that counts from 1.
func counting(word string, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > most {
		return 0, misuse(msg.Key("value.number").Str("Value", word).Int("Min", 1).Int("Max", most))
	}
	return n, nil
}

// pairs reads words of the form KEY=VALUE.
func pairs[M ~map[K]string, K ~string](words []string) (M, error) {
	values := make(M, len(words))
	for _, word := range words {
		name, value, ok := strings.Cut(word, "=")
		key := K(strings.ToLower(name))
		if !ok || key == "" {
			return nil, misuse(msg.Key("cli.not_a_pair").Str("Value", word))
		}
		if _, twice := values[key]; twice {
			return nil, misuse(msg.Key("cli.given_twice").Str("Key", name))
		}
		values[key] = value
	}
	return values, nil
}
