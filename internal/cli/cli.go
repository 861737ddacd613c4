// Package cli is the command line. A command parses its words, calls the desk and prints a report.
//
// To add one, describe it with command or eventCommand, list it in commands, and give the catalogues
// "cli.help.NAME" (one line) and, if there is more to say, "cli.help.NAME.more". A flag's usage is a
// catalogue key, whose sentence has the name of the flag's value between back quotes. Help is
// translated only when it is shown, since the language is not known before the flags are read.
package cli

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

// The exit statuses, which scripts rely on.
const (
	exitOK = iota
	exitInternal
	exitUsage
	exitInvalid
	exitNotFound
	exitConflict
	exitStorage
	exitUnconfirmed
)

// app is one run of the program.
type app struct {
	in   io.Reader
	out  *bufio.Writer // flushed when the command ends; one that runs for long flushes it itself
	errs io.Writer

	lang      language
	json, yes bool
}

// Run carries out a command line, and returns its exit status.
func Run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	a := &app{in: in, out: bufio.NewWriter(out), errs: errs}
	root := a.root()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil for os.Args
	cmd, err := root.ExecuteContextC(ctx)
	if failed := a.out.Flush(); failed != nil {
		err = msg.Storage(msg.Key("cli.output_failed").Str("Cause", failed.Error()), failed)
	}
	if err == nil {
		return exitOK
	}
	a.lang.findIn(args)
	return a.explain(cmd, err)
}

// commands lists every command, in the order of the day.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.newCommand(), a.demoCommand(), a.setCommand(), a.playersCommand(), a.teamsCommand(), a.fieldsCommand(), a.listsCommand(), a.tablesCommand(), a.gamesCommand(), a.scenariosCommand(), a.logoCommand(),
		a.statusCommand(), a.pairCommand(), a.roundCommand(), a.whyCommand(), a.arrangeCommand(),
		a.resultCommand(), a.resultsCommand(), a.leagueCommand(), a.standingsCommand(),
		a.serveCommand(), a.hallGroup(), a.clockCommand(),
		a.pointsCommand(), a.categoriesCommand(), a.markCommand(), a.voteCommand(), a.prizesCommand(), a.awardsCommand(),
		a.playoffCommand(), a.cutCommand(), a.bracketCommand(),
		a.printCommand(), a.exportCommand(), a.scoreCommand(), a.friendlyCommand(), a.refereeCommand(),
		a.seasonGroup(),
		a.undoCommand(), a.redoCommand(), a.logCommand(), a.revertCommand(), a.verifyCommand(),
		a.backupsCommand(), a.copyCommand(), a.completionCommand(),
	}
}

// Help lists the commands in the order in which they are added.
func init() { cobra.EnableCommandSorting = false }

func (a *app) root() *cobra.Command {
	root := a.group("arbitro", a.commands()...)
	root.Example = `arbitro demo sample.arbitro
arbitro standings sample.arbitro
arbitro help result`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetOut(a.out)
	root.SetErr(a.errs)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.help(cmd) })
	root.SetHelpCommand(a.helpCommand())
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return misuse(flagTrouble(err)) })

	a.offerVersion(root)

	flags := root.PersistentFlags()
	flags.BoolVar(&a.json, "json", false, "cli.flag.json")
	flags.Var(&a.lang, "lang", "cli.flag.lang")
	flags.BoolVarP(&a.yes, "yes", "y", false, "cli.flag.yes")
	flags.BoolP("help", "h", false, "cli.flag.help")
	return root
}

// explain tells the user what went wrong, and chooses the exit status.
func (a *app) explain(cmd *cobra.Command, err error) int {
	if question, ok := errors.AsType[*desk.Question](err); ok {
		a.tell(question.Consequences...)
		a.tell(msg.Key("cli.add_yes"))
		return exitUnconfirmed
	}
	a.tell(msg.TextOf(err))
	if _, ok := errors.AsType[usageError](err); ok {
		a.tell(msg.Key("cli.see_help").Str("Usage", a.synopsis(cmd)).Str("Command", cmd.CommandPath()))
		return exitUsage
	}
	switch msg.CodeOf(err) {
	case msg.CodeInvalid:
		return exitInvalid
	case msg.CodeNotFound:
		return exitNotFound
	case msg.CodeConflict:
		return exitConflict
	case msg.CodeStorage:
		return exitStorage
	default:
		return exitInternal
	}
}

func (a *app) say() *i18n.Printer { return i18n.For(a.lang.or(i18n.FromEnvironment())) }
