package cli

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

func (a *app) helpCommand() (cmd *cobra.Command) {
	cmd = a.command("help [COMMAND]...", "arbitro help players import", func(_ context.Context, args []string) error {
		topic, rest, _ := cmd.Root().Find(args) // it fails only where a root has no Args
		return a.helpOn(topic, rest)
	})
	return cmd
}

// helpOn explains a command, unless words follow it that name none of its own commands.
func (a *app) helpOn(cmd *cobra.Command, rest []string) error {
	if len(rest) == 0 {
		a.help(cmd)
		return nil
	}
	similar := cmd.SuggestionsFor(rest[0])
	isOther := func(name string) bool { return !strings.HasPrefix(name, rest[0]) }
	if begun := slices.DeleteFunc(slices.Clone(similar), isOther); len(begun) > 0 {
		similar = begun // a name that was cut short is likelier than one that was mistyped
	}
	if len(similar) > 0 {
		return misuse(msg.Key("cli.unknown_command_similar").Str("Name", rest[0]).With("Similar", msg.AnyOf(similar)))
	}
	return misuse(msg.Key("cli.unknown_command").Str("Name", rest[0]))
}

func (a *app) help(cmd *cobra.Command) {
	say := a.say()
	a.print(say.Key(helpKey(cmd)))
	if more := a.helpText(helpKey(cmd) + ".more"); !strings.HasPrefix(more, i18n.MissingMark) {
		a.print("", wrap(more))
	}
	a.section(say.Key("cli.heading.usage"), [][]string{{a.synopsis(cmd)}})
	var commands, examples [][]string
	for _, sub := range cmd.Commands() {
		commands = append(commands, []string{sub.Name(), say.Key(helpKey(sub))})
	}
	for line := range strings.Lines(cmd.Example) {
		examples = append(examples, []string{strings.TrimSpace(line)})
	}
	a.section(say.Key("cli.heading.commands"), commands)
	a.section(say.Key("cli.heading.flags"), a.flagRows(cmd.LocalNonPersistentFlags()))
	a.section(say.Key("cli.heading.global_flags"), a.flagRows(cmd.Root().PersistentFlags()))
	a.section(say.Key("cli.heading.examples"), examples)
}

func helpKey(cmd *cobra.Command) string {
	return "cli.help." + strings.ReplaceAll(strings.TrimPrefix(cmd.CommandPath(), "arbitro "), " ", ".")
}

// helpText translates a piece of help, which may list things that only the program knows.
func (a *app) helpText(key string) string {
	return a.say().Text(msg.Key(key).With("Games", msg.AnyOf(games.IDs())))
}

// synopsis writes how a command is used: "arbitro result EVENT [FIELD=VALUE]... --table N".
func (a *app) synopsis(cmd *cobra.Command) string {
	words := []string{cmd.CommandPath() + a.placeholders(strings.TrimPrefix(cmd.Use, cmd.Name()))}
	if cmd.HasSubCommands() && cmd.Use == cmd.Name() {
		words = append(words, a.placeholders("COMMAND"))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if isRequired(flag) {
			form, _ := a.describe(flag)
			words = append(words, form)
		}
	})
	return strings.Join(append(words, a.placeholders("[FLAGS]")), " ")
}

func (a *app) placeholders(use string) string {
	return regexp.MustCompile(`[A-Z]+`).ReplaceAllStringFunc(use, func(word string) string { return a.say().Key("cli.arg." + word) })
}

func (a *app) flagRows(flags *pflag.FlagSet) (rows [][]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		form, usage := a.describe(flag)
		if flag.Shorthand != "" {
			form = "-" + flag.Shorthand + ", " + form
		}
		rows = append(rows, []string{form, usage})
	})
	return rows
}

// describe returns how a flag is written, and what it does.
func (a *app) describe(flag *pflag.Flag) (form, usage string) {
	value, usage := pflag.UnquoteUsage(&pflag.Flag{Usage: a.helpText(flag.Usage), Value: flag.Value})
	switch flag.DefValue {
	case "", "0", "false", "[]":
	default:
		usage = a.say().Text(msg.Key("cli.default").Str("Usage", usage).Str("Value", flag.DefValue))
	}
	return strings.TrimSpace("--" + flag.Name + " " + value), usage
}
