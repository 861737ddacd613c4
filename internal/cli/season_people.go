package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
)

// personCommand describes a command that changes one person, who is named after the season.
func (a *app) personCommand(use, examples string, change func(*seasonCall, season.Person) (desk.Receipt, error)) *cobra.Command {
	return a.seasonCommand(use, examples, func(c *seasonCall) error {
		p, err := c.ranking().FindPerson(c.args[0])
		if err != nil {
			return err
		}
		return c.done(change(c, p))
	})
}

func (a *app) peopleCommand() *cobra.Command {
	return a.seasonCommand("people SEASON", "arbitro season people club.season", func(c *seasonCall) error {
		view := c.presenter()
		people := view.People(c.ranking().Suggestions())
		return c.show(people, func() {
			c.figures(view.PeopleTable(people))
			var rows [][]string
			for i, pair := range people.Suggestions {
				rows = append(rows, []string{pair[0], pair[1], people.Reasons[i]})
			}
			c.section(c.say().Key("season.suggestions"), rows)
		})
	})
}

func (a *app) mergeCommand() *cobra.Command {
	return a.personCommand("merge SEASON NAME OTHER", `arbitro season merge club.season "Alfa Sample" "Alfa Sampel"`,
		func(c *seasonCall, p season.Person) (desk.Receipt, error) {
			other, err := c.ranking().FindPerson(c.args[1])
			if err != nil {
				return desk.Receipt{}, err
			}
			return c.desk.Merge(c.ctx, p, other)
		})
}

func (a *app) splitCommand() *cobra.Command {
	var named []string
	cmd := a.personCommand("split SEASON NAME OTHER", `arbitro season split club.season "Alfa Sample" "Alfa Sampel"
arbitro season split club.season "Bravo Sample" "Bravo Sample (Turin)" --event 2`,
		func(c *seasonCall, p season.Person) (desk.Receipt, error) {
			var events []season.EventID
			for _, name := range named {
				event, err := c.ranking().FindEvent(name)
				if err != nil {
					return desk.Receipt{}, err
				}
				events = append(events, event.ID)
			}
			if len(named) == 0 {
				events = c.ranking().EventsAs(p.ID, c.args[1])
			}
			return c.desk.Split(c.ctx, p, events, c.args[1])
		})
	cmd.Flags().StringArrayVar(&named, "event", nil, "cli.flag.split_event")
	return cmd
}

func (a *app) renameCommand() *cobra.Command {
	return a.personCommand("rename SEASON NAME OTHER", `arbitro season rename club.season "Alfa Sample" "Alfa M. Sample"`,
		func(c *seasonCall, p season.Person) (desk.Receipt, error) { return c.desk.Rename(c.ctx, p, c.args[1]) })
}

func (a *app) seasonStandingsCommand() *cobra.Command {
	var player, by string
	cmd := a.seasonCommand("standings SEASON", `arbitro season standings club.season
arbitro season standings club.season --by club
arbitro season standings club.season --player "Alfa Sample"`,
		func(c *seasonCall) error {
			c.warnOfChanges()
			switch {
			case player != "" && by != "":
				return clash("--by", "--player")
			case player != "":
				return c.showPerson(player)
			case by != "":
				return c.showGroups(season.Grouping(by))
			}
			view := c.presenter()
			return c.show(view.Standings(), func() {
				c.print(plaintext.Join(view.Name(), view.Summary()), "")
				c.figures(view.StandingsTable())
				c.print("")
				c.printWrapped(view.Rules())
			})
		})
	cmd.Flags().StringVar(&player, "player", "", "cli.flag.person")
	cmd.Flags().StringVar(&by, "by", "", "cli.flag.grouping")
	return cmd
}

func (c *seasonCall) showGroups(by season.Grouping) error {
	if !slices.Contains(season.Groupings(), by) {
		return misuse(msg.Key("value.choice").Str("Value", string(by)).With("Choices", msg.AnyOf(season.Groupings())))
	}
	view := c.presenter()
	groups := view.Groups(by)
	return c.show(groups, func() {
		c.print(plaintext.Join(view.Name(), groups.Title), "")
		c.figures(view.GroupsTable(groups))
		var sums [][]string
		for _, g := range groups.Rows {
			sums = append(sums, []string{g.Name, view.GroupSum(g)})
		}
		c.section(c.say().Key("season.column.sum"), sums)
	})
}

func (c *seasonCall) showPerson(name string) error {
	p, err := c.ranking().FindPerson(name)
	if err != nil {
		return err
	}
	view, row := c.presenter(), c.ranking().Standing(p.ID)
	if row == nil {
		return msg.NotFound(msg.Key("season.no_person").Str("Name", p.Name))
	}
	page := view.Person(row)
	return c.show(page, func() {
		c.print(plaintext.Join(page.Player, page.Summary, view.AlsoKnownAs(page)), "")
		c.figures(view.ScoresTable(page))
		c.print("", c.say().Key("season.total")+": "+page.Sum)
		if len(page.Games) > 0 {
			c.print("")
			c.figures(view.GamesTable(page.Games))
			c.print("")
			c.figures(view.RivalsTable(page))
		}
	})
}
