package cli

import (
	"math"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/fileview"
	"arbitro/internal/msg"
)

func (a *app) undoCommand() *cobra.Command {
	return a.eventCommand("undo EVENT", "arbitro undo cup.arbitro", func(c *call) error {
		return c.done(c.desk.Undo(c.ctx, c.desk.Snapshot().Undo))
	})
}

func (a *app) redoCommand() *cobra.Command {
	return a.eventCommand("redo EVENT", "arbitro redo cup.arbitro", func(c *call) error {
		return c.done(c.desk.Redo(c.ctx, c.desk.Snapshot().Redo))
	})
}

func (a *app) logCommand() *cobra.Command {
	return a.eventCommand("log EVENT", "arbitro log cup.arbitro", func(c *call) error { return c.showHistory(c.desk.History(c.ctx)) })
}

// showHistory prints the entries of a log, unless it could not be read.
func (a *app) showHistory(entries []desk.Entry, err error) error {
	if err != nil {
		return err
	}
	history := fileview.HistoryOf(entries, a.say())
	return a.show(history, func() {
		var rows [][]string
		for _, e := range history.Entries {
			rows = append(rows, []string{strconv.Itoa(e.Number), e.At.Local().Format(time.DateTime), e.From, e.StateName, e.Text})
		}
		a.table(a.headings("number", "time", "from", "notes", "change"), rows)
	})
}

func (a *app) revertCommand() *cobra.Command {
	return a.eventCommand("revert EVENT N", "arbitro revert cup.arbitro 6", func(c *call) error {
		entry, err := counting(c.args[0], math.MaxInt32)
		if err != nil {
			return err
		}
		return c.done(c.desk.Revert(c.ctx, entry))
	})
}

func (a *app) verifyCommand() *cobra.Command {
	return a.eventCommand("verify EVENT", "arbitro verify cup.arbitro", func(c *call) error {
		outcome, err := c.desk.Verify(c.ctx)
		if err != nil {
			return err
		}
		v := fileview.VerificationOf(outcome, c.presenter())
		if err := c.show(v, func() { c.print(v.Lines...) }); err != nil || v.OK {
			return err
		}
		return msg.Conflict(msg.Key("history.not_verified"))
	})
}
