package cli

import (
	"cmp"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/exporter"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

func (a *app) standingsCommand() *cobra.Command {
	var round int
	var player, team, category string
	var csv bool
	var other rankingFlags
	cmd := a.eventCommand("standings EVENT", `arbitro standings cup.arbitro
arbitro standings cup.arbitro --round 1 --csv
arbitro standings cup.arbitro --clubs
arbitro standings cup.arbitro --player "Alfa Sample"`,
		func(c *call) error {
			flag, content, err := other.chosen()
			switch {
			case err != nil:
				return err
			case team != "" && (player != "" || category != "" || csv || round != 0 || flag != "" && content != exporter.Teams):
				return misuse(msg.Key("cli.team_alone"))
			case team != "":
				return c.showTeamWorkings(team)
			case flag != "" && player != "":
				return clash(flag, "--player")
			case csv && c.json:
				return clash("--csv", "--json")
			case category != "" && (flag != "" || player != "" || round != 0):
				return misuse(msg.Key("cli.category_alone"))
			case category != "":
				return c.showScores(category, csv)
			case csv && player != "":
				return clash("--csv", "--player")
			case round != 0 && player != "":
				return clash("--round", "--player")
			case player != "":
				return c.showWorkings(player)
			case csv:
				return c.pipe(exporter.Export{Content: cmp.Or(content, exporter.Standings), Round: round})
			case flag != "":
				return c.showRankings(exporter.Export{Content: content, Round: round})
			}
			return c.showStandings(round)
		})
	flags := cmd.Flags()
	flags.Var(number(&round), "round", "cli.flag.after_round")
	flags.StringVar(&player, "player", "", "cli.flag.workings")
	flags.StringVar(&team, "team", "", "cli.flag.team_workings")
	flags.StringVar(&category, "category", "", "cli.flag.category")
	flags.BoolVar(&csv, "csv", false, "cli.flag.csv")
	other.declare(flags)
	return cmd
}

func (c *call) showStandings(round int) error {
	r := c.presenter()
	standings, err := r.Standings(round)
	if err != nil {
		return err
	}
	return c.show(standings, func() {
		c.print(view.Join(r.Heading().Name, standings.Title), "")
		c.figures(r.StandingsTable(standings))
	})
}

func (c *call) showWorkings(name string) error {
	p, err := c.event().FindPlayer(name)
	if err != nil {
		return err
	}
	w, err := c.presenter().Workings(p.ID)
	if err != nil {
		return err
	}
	headings := c.headings("round", "result", "opponent", "vp", "points", "notes")
	if c.presenter().InLeague() {
		headings[0] = c.say().Key("in_league.round.column.table")
	}
	return c.show(w, func() { c.printAccount(view.Join(strconv.Itoa(w.Place)+". "+w.Player, w.Club), headings, w.Account) })
}

func (c *call) showTeamWorkings(name string) error {
	team, err := c.event().Teams().Find(name)
	if err != nil {
		return err
	}
	w, err := c.presenter().TeamWorkings(team.ID)
	if err != nil {
		return err
	}
	headings := c.headings("round", "result", "opponent", "vp", "points", "notes")
	headings[3], headings[4] = c.say().Key("team_figure.game_points.short"), c.say().Key("team_figure.match_points.short")
	return c.show(w, func() { c.printAccount(view.Join(strconv.Itoa(w.Place)+". "+w.Team, w.Club), headings, w.Account) })
}

func (c *call) printAccount(title string, headings []string, w view.Account) {
	var rounds, adjustments, sums [][]string
	for _, played := range w.Rounds {
		rounds = append(rounds, []string{strconv.Itoa(played.Round), played.VerdictName, played.Opponent, played.Scoreline(), strconv.Itoa(played.Points), played.Setting})
	}
	for _, adjustment := range w.Adjustments {
		adjustments = append(adjustments, []string{strconv.Itoa(adjustment.Points), adjustment.Reason})
	}
	for _, sum := range w.Sums {
		sums = append(sums, []string{sum.Name, sum.Formula})
	}
	c.print(title, "")
	c.table(headings, rounds)
	c.section(c.say().Key("cli.heading.adjustments"), adjustments)
	c.section(c.say().Key("cli.heading.workings"), sums)
	for _, why := range []string{w.Above, w.Below} {
		if why != "" {
			c.print("", why)
		}
	}
}
