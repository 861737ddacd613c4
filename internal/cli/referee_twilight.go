package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/twilight/adjudication"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/ruling"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
	"arbitro/tournament"
)

// twilightFlags is what the commands of Twilight Struggle's referee were told.
type twilightFlags struct {
	round, table  int
	output, paper string
}

func (f *twilightFlags) forPaper(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "twilight.flag.output")
	cmd.Flags().StringVar(&f.paper, "paper", "", "cli.flag.paper")
	return cmd
}

func (f *twilightFlags) forTable(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Var(number(&f.round), "round", "cli.flag.round")
	cmd.Flags().Var(number(&f.table), "table", "cli.flag.table")
	require(cmd, "table")
	return f.forPaper(cmd)
}

func (f *twilightFlags) game(c *call) (tournament.Game, error) {
	if err := adjudication.Suits(c.event()); err != nil {
		return tournament.Game{}, err
	}
	return c.gameAt(f.round, f.table)
}

func (a *app) twilightCommand() *cobra.Command {
	f := &twilightFlags{}
	cmd := f.forPaper(a.command(terms.GameID+" FILE", `arbitro referee twilight-struggle questions.json
arbitro referee twilight-struggle questions.json --json
arbitro referee twilight-struggle board.json -o board.pdf`,
		func(_ context.Context, args []string) error { return a.calculate(args[0], f) }))
	cmd.AddCommand(
		f.forTable(a.eventCommand("adjudicate EVENT FILE [FIELD=VALUE]...", `arbitro demo ts.arbitro --game twilight-struggle --played 1
arbitro referee twilight-struggle adjudicate ts.arbitro board.json turn=8 --table 2 -o table2.pdf`, f.adjudicate)),
		f.forTable(a.eventCommand("board EVENT", `arbitro demo ts.arbitro --game twilight-struggle --played 1
arbitro referee twilight-struggle adjudicate ts.arbitro board.json turn=8 --table 2
arbitro referee twilight-struggle board ts.arbitro --table 2 -o table2.pdf`, f.showBoard)),
		a.boardFormCommand())
	return cmd
}

func (a *app) boardFormCommand() *cobra.Command {
	var path, size string
	cmd := a.command("form", "arbitro referee twilight-struggle form -o form.pdf", func(context.Context, []string) error {
		path = cmp.Or(path, "board-form.pdf")
		warnings, err := paper.Save(path, func() (*paper.Document, error) {
			return ruling.ComposeForm(adjudication.Form(nil), a.say().Language(), size)
		})
		return a.saved(path, warnings, err)
	})
	cmd.Flags().StringVarP(&path, "output", "o", "", "twilight.flag.form_output")
	cmd.Flags().StringVar(&size, "paper", "", "cli.flag.paper")
	return cmd
}

// printStored prints the board that is kept with a table's result, if that was asked for.
func (f *twilightFlags) printStored(c *call) error {
	g, err := f.game(c)
	if err != nil || f.output == "" {
		return err
	}
	sheet, err := adjudication.SheetOf(c.event(), g)
	if err != nil {
		return err
	}
	return f.save(c.app, sheet, c.lang.or(""))
}

func (f *twilightFlags) save(a *app, sheet ruling.Sheet, language i18n.Language) error {
	warnings, err := ruling.Save(f.output, sheet, language, f.paper)
	if err == nil {
		a.tell(append(warnings, msg.Key("cli.saved").Str("Path", f.output))...)
	}
	return err
}

func (f *twilightFlags) adjudicate(c *call) error {
	g, err := f.game(c)
	if err != nil {
		return err
	}
	given, err := pairs[rules.Answers](c.args[1:])
	if err != nil {
		return err
	}
	source, err := c.source(c.args[0])
	if err != nil {
		return err
	}
	q, err := adjudication.Read(source.Data)
	if err != nil {
		return err
	}
	result, err := adjudication.Result(c.event(), g, q, given)
	if err != nil {
		return err
	}
	if err := c.done(c.desk.EnterResult(c.ctx, g, result)); err != nil {
		return err
	}
	return msg.Within(msg.Key("twilight.recorded_but"), f.printStored(c))
}

// showBoard's JSON is the question itself, to be corrected and adjudicated again.
func (f *twilightFlags) showBoard(c *call) error {
	g, err := f.game(c)
	if err != nil {
		return err
	}
	q, err := adjudication.Stored(g)
	if err != nil {
		return err
	}
	answer, err := q.Answer()
	err = cmp.Or(err, f.printStored(c))
	if err != nil {
		return err
	}
	return c.show(q, func() {
		for _, r := range board.Regions() {
			influence := adjudication.Influence(&q.Influence, r)
			var rows [][]string
			for _, row := range influence.Rows {
				rows = append(rows, c.say().Texts(row.Cells))
			}
			c.table(c.say().Texts(influence.Headings), rows)
			c.print("")
		}
		c.printAnswer(c.word(answer))
	})
}
