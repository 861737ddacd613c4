package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/floorfile"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

func (a *app) scoreCommand() *cobra.Command {
	var plan desk.Plan
	var settings, files []string
	match := rules.Match{Players: [2]rules.Player{{Name: "A"}, {Name: "B"}}}
	cmd := a.command("score [FIELD=VALUE]...", `arbitro score --game operation-ww2 --scenario village
arbitro score --game operation-ww2 --scenario village objective1=a objective2=contested objective3=b kills_a=3
arbitro score --game generic vp_a=12 vp_b=9 --json`,
		func(_ context.Context, args []string) (err error) {
			plan.Settings, err = pairs[rules.Values](settings)
			if err != nil {
				return err
			}
			event, err := desk.Draft(plan)
			if err != nil {
				return err
			}
			sources, err := floorfile.ReadScenarios(files...)
			for i := 0; err == nil && i < len(sources); i++ {
				_, err = event.AddScenario(sources[i])
			}
			if err != nil {
				return err
			}
			if _, err := rules.FindScenario(event.Rules(), match.Scenario); err != nil {
				return err
			}
			if len(args) > 0 {
				return a.score(event.Rules(), match, args, func(s view.Score, sheet rules.Assessment) view.Score {
					return s.WithPoints(event.Worth(sheet.Score, sheet.Answers))
				})
			}
			form := rules.FormFor(event.Rules(), match)
			return a.show(map[string][]field{"fields": a.fields(form)}, func() {
				a.print(view.Join(a.say().Text(event.Game().Name), a.say().Text(event.Scenario(match.Scenario).Name)))
				a.printForm(form, nil)
			})
		})
	flags := cmd.Flags()
	flags.StringVar(&plan.Game, "game", "", "cli.flag.game")
	flags.StringVar((*string)(&match.Scenario), "scenario", "", "cli.flag.scenario")
	flags.StringArrayVar(&settings, "set", nil, "cli.flag.set")
	flags.StringArrayVar(&files, "scenario-file", nil, "tables.flag.scenario_file")
	require(cmd, "game")
	return cmd
}

// score adds up a sheet. The score goes through withPoints, which is nil for a game outside any event.
func (a *app) score(game rules.Rules, match rules.Match, words []string, withPoints func(view.Score, rules.Assessment) view.Score) error {
	answers, err := pairs[rules.Answers](words)
	if err != nil {
		return err
	}
	assessment := rules.Assess(game, match, answers)
	if err := rules.Refusal(assessment.Problems); err != nil {
		return err
	}
	a.tell(assessment.Warnings...)
	score := view.ScoreOf(assessment, a.say())
	if withPoints != nil {
		score = withPoints(score, assessment)
	}
	return a.show(score, func() {
		verdict := msg.Key("verdict.draw")
		if seat, won := assessment.Score.Winner().Seat(); won {
			verdict = msg.Key("cli.wins").Str("Name", match.Players[seat].Name)
		}
		a.print(view.Join(a.say().Text(verdict), a.say().Text(assessment.Score.Remark)))
		a.printTallies(score, [2]string{match.Players[rules.A].Name, match.Players[rules.B].Name})
	})
}

func (a *app) printTallies(score view.Score, names [2]string) {
	for s, tally := range score.Tallies() {
		var rows [][]string
		for _, line := range tally.Lines {
			rows = append(rows, []string{strconv.Itoa(line.VP), line.Text})
		}
		rows = append(rows, []string{strconv.Itoa(tally.VP), a.say().Key("cli.total")})
		a.section(names[s], append(rows, a.pointRows(tally)...))
	}
}

// pointRows follows a player's total with their points, and any reasons for them.
func (a *app) pointRows(tally view.Tally) [][]string {
	if tally.Points == nil {
		return nil
	}
	var reasons []string
	for _, line := range tally.PointLines {
		reasons = append(reasons, fmt.Sprintf("%s %+d", line.Text, line.Points))
	}
	return [][]string{{strconv.Itoa(*tally.Points), view.Join(append([]string{a.say().Key("score.points")}, reasons...)...)}}
}
