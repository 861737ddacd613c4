package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

func (a *app) pairCommand() *cobra.Command {
	var absentees tournament.Absentees
	cmd := a.eventCommand("pair EVENT", "arbitro pair cup.arbitro", func(c *call) error {
		choices := []tournament.Absentees{tournament.DropAbsentees, tournament.PairAbsentees}
		if absentees != tournament.AskAboutAbsentees && !slices.Contains(choices, absentees) {
			return misuse(msg.Key("value.choice").Str("Value", string(absentees)).With("Choices", msg.AnyOf(choices)))
		}
		round := c.event().LastRound() + 1
		receipt, err := c.desk.Pair(c.ctx, round, absentees)
		if err != nil && absentees == tournament.AskAboutAbsentees && len(c.event().Absent()) > 0 {
			return msg.Within(msg.Key("cli.absentees"), err)
		} else if err != nil {
			return err
		}
		c.tell(receipt.Warnings...)
		return c.showRound(round)
	})
	cmd.Flags().StringVar((*string)(&absentees), "absent", "", "cli.flag.absent")
	return cmd
}

func (a *app) roundCommand() *cobra.Command {
	var links bool
	cmd := a.eventCommand("round EVENT [N]", `arbitro round cup.arbitro
arbitro round cup.arbitro 1 --json
arbitro round cup.arbitro --links`,
		func(c *call) (err error) {
			number := 0
			if len(c.args) > 0 {
				number, err = counting(c.args[0], tournament.MaxRounds)
				if err != nil {
					return err
				}
			}
			if links {
				return c.showLinks(number)
			}
			return c.showRound(number)
		})
	cmd.Flags().BoolVar(&links, "links", false, "cli.flag.links")
	return cmd
}

// showLinks prints a round with the link to each game's form.
func (c *call) showLinks(number int) error {
	if err := c.desk.MakeLinks(c.ctx); err != nil {
		return err
	}
	r, controls := c.presenter(), c.desk.Snapshot().Hall.Controls
	round, err := r.Round(number)
	if err != nil {
		return err
	}
	var rows [][]string
	for i, g := range round.Games {
		round.Games[i].ReportPath = controls.Path(r.Event(), g.Game)
		rows = append(rows, []string{strconv.Itoa(g.Table), controls.Address + round.Games[i].ReportPath})
	}
	return c.show(round, func() {
		c.printRound(r, round)
		c.print("")
		c.table(c.headings("table", "link"), rows)
	})
}

// showRound prints a round. Round 0 is the latest.
func (c *call) showRound(number int) error {
	r := c.presenter()
	round, err := r.Round(number)
	if err != nil {
		return err
	}
	return c.show(round, func() { c.printRound(r, round) })
}

func (a *app) printRound(r *view.Presenter, round view.Round) {
	if r.InLeague() {
		a.printLeague(r, round.Games)
		return
	}
	var rows [][]string
	for _, g := range round.Games {
		notes := view.Join(append([]string{g.When, g.TableName, g.Remark}, r.Flags(g.Game)...)...)
		if len(g.Doubts) > 0 {
			notes = view.Join(notes, a.say().Key("doubt.flag"))
		}
		rows = append(rows,
			slices.Concat([]string{strconv.Itoa(g.Table), g.ScenarioName}, seatCells("a", g.A), []string{notes}),
			slices.Concat([]string{"", ""}, seatCells("b", g.B), []string{""}))
	}
	a.print(view.Join(round.Title, r.Progress(round.Round)), "")
	a.printMatches(round)
	a.table(a.headings("table", "scenario", "player", "army", "faction", "side", "vp", "points", "notes"), rows)
	a.printNames(msg.Key("cli.byes"), round.Byes)
	a.printNames(msg.Key("round.sitting_out"), round.SittingOut)
	a.printDoubts(round)
	if fault := r.Event().CutFault(); fault.Round > 0 {
		a.tell(fault.Text, msg.Key("cli.repair_cut"))
	}
}

// printDoubts says what is wrong with each marked score, and what to do about it.
func (a *app) printDoubts(round view.Round) {
	var lines []string
	for _, g := range round.Games {
		for _, doubt := range g.Doubts {
			lines = append(lines, a.say().Text(msg.Key("cli.doubt").Int("Table", g.Table).Str("Doubt", doubt)))
		}
	}
	if len(lines) > 0 {
		a.print(slices.Concat([]string{""}, lines, []string{a.say().Text(msg.Key("cli.doubt.advice").Int("Round", round.Round))})...)
	}
}

// printNames prints a sentence about some players, if there are any.
func (a *app) printNames(sentence msg.Text, names []string) {
	texts := make([]msg.Text, len(names))
	for i, name := range names {
		texts[i] = msg.Raw(name)
	}
	if len(texts) > 0 {
		a.print("", a.say().Text(sentence.Count(len(texts)).With("Names", msg.All(texts))))
	}
}

// seatCells describes a player, with the letter by which a result names them.
func seatCells(letter string, s view.Seat) []string {
	vp, points := "", ""
	if s.VP != nil {
		vp, points = strconv.Itoa(*s.VP), strconv.Itoa(*s.Points)
	}
	return []string{letter + ": " + s.Player, s.Army, s.FactionName, s.SideName, vp, points}
}
