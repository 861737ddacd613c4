package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"arbitro/internal/report"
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
	return a.eventCommand("log EVENT", "arbitro log cup.arbitro", func(c *call) error {
		entries, err := c.desk.History(c.ctx)
		if err != nil {
			return err
		}
		history := report.HistoryOf(entries, c.say())
		return c.show(history, func() {
			var rows [][]string
			for _, e := range history.Entries {
				rows = append(rows, []string{strconv.Itoa(e.Number), e.At.Local().Format(time.DateTime), e.From, e.StateName, e.Text})
			}
			c.table(c.headings("number", "time", "from", "notes", "change"), rows)
		})
	})
}
