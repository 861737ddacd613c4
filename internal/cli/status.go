package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

func (a *app) statusCommand() *cobra.Command {
	return a.eventCommand("status EVENT", `arbitro status cup.arbitro
arbitro status cup.arbitro --json`, func(c *call) error {
		r := c.presenter()
		status := r.Status()
		c.tell(append(c.desk.Snapshot().Disputes(), c.event().DoubtWarnings()...)...)
		c.tell(c.event().Teams().Warnings(status.Round + 1)...)
		return c.show(status, func() {
			title := r.Heading().Name
			if status.Round > 0 {
				title = view.Join(title, r.RoundTitle(status.Round), r.Progress(status.Round))
			}
			c.print(title)
			c.section(c.say().Key("allowed.next"), c.nextStepRows(status))
			var open, closed [][]string
			for _, action := range status.Actions {
				if action.Allowed {
					open = append(open, []string{action.Label})
				} else {
					closed = append(closed, []string{action.Label, action.Reason})
				}
			}
			c.section(c.say().Key("allowed.now"), open)
			if !r.InLeague() { // in which none of them ever is
				c.section(c.say().Key("allowed.not_now"), closed)
			}
		})
	})
}

// nextStepRows names the next step, with the command that takes it or else what holds it up.
func (c *call) nextStepRows(status view.Status) [][]string {
	commands := map[view.StepKind]string{view.StepPair: "arbitro pair EVENT", view.StepBoards: "arbitro teams boards EVENT NAME NAME…", view.StepFinish: "arbitro print EVENT final"}
	rows := [][]string{{status.Next.Label, cmp.Or(status.Next.Reason, commands[status.Next.Kind])}}
	if len(status.Absent) > 0 {
		rows = append(rows, c.say().Texts([]msg.Text{msg.Key("step.absent").Count(len(status.Absent)), msg.Few(status.Absent, msg.Raw)}))
	}
	return rows
}
