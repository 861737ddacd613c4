package cli

import (
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/season"
)

// termFlags are what can be said about an event in a season.
type termFlags struct {
	cmd    *cobra.Command
	given  season.Terms
	weight string
}

func (f *termFlags) addTo(cmd *cobra.Command) *cobra.Command {
	f.cmd = cmd
	flags := cmd.Flags()
	flags.StringVar(&f.weight, "weight", "", "cli.flag.weight")
	flags.StringVar(&f.given.Name, "name", "", "cli.flag.event_name")
	flags.Var((*dateFlag)(&f.given.Date), "date", "cli.flag.event_date")
	flags.Var(number(&f.given.Players), "players", "cli.flag.table_players")
	flags.Var(number(&f.given.Rounds), "rounds", "cli.flag.table_rounds")
	return cmd
}

// over returns some terms with the flags that were given written over them.
func (f *termFlags) over(terms season.Terms) (_ season.Terms, err error) {
	given := f.cmd.Flags().Changed
	if given("name") {
		terms.Name = f.given.Name
	}
	if given("date") {
		terms.Date = f.given.Date
	}
	if given("players") {
		terms.Players = f.given.Players
	}
	if given("rounds") {
		terms.Rounds = f.given.Rounds
	}
	if given("weight") {
		terms.Weight, err = season.ReadWeight(f.weight)
	}
	return terms, err
}

func (a *app) addToSeasonCommand() *cobra.Command {
	var flags termFlags
	return flags.addTo(a.seasonCommand("add SEASON FILE", `arbitro season add club.season april.arbitro --weight 1.5
arbitro season add club.season places.csv --name "Away Cup" --date 2027-05-09`,
		func(c *seasonCall) error {
			terms, err := flags.over(season.Terms{})
			if err != nil {
				return err
			}
			return c.done(c.desk.Add(c.ctx, sourcePath(c.args[0]), terms))
		}))
}

// sourcePath lets the user leave out an event's extension.
func sourcePath(name string) string {
	if _, err := os.Stat(eventPath(name)); err != nil {
		return name
	}
	return eventPath(name)
}

func (a *app) seasonEventsCommand() *cobra.Command {
	return a.seasonCommand("events SEASON", "arbitro season events club.season", func(c *seasonCall) error {
		view := c.presenter()
		events := view.Events(c.desk.Check(c.ctx))
		return c.show(events, func() {
			t := view.EventsTable(events)
			t.Columns = slices.Insert(t.Columns, 0, figures.Column{
				Heading: c.say().Key("cli.column.number"), Kind: figures.Place,
				Cell: func(i int) figures.Cell { return figures.Text(strconv.Itoa(t.Rows[i].Key)) },
			})
			c.print(view.Name(), "")
			c.figures(t)
		})
	})
}

// warnOfChanges says if what is shown is behind an event's file.
func (c *seasonCall) warnOfChanges() {
	if changes := c.presenter().Events(c.desk.Check(c.ctx)).Changes(); !changes.IsZero() {
		c.tell(msg.Key("cli.way.refresh").With("Cause", changes))
	}
}

func (a *app) refreshCommand() *cobra.Command {
	return a.seasonCommand("refresh SEASON [N] [FILE]", `arbitro season refresh club.season
arbitro season refresh club.season 1 february.arbitro`,
		func(c *seasonCall) error {
			if len(c.args) == 0 {
				return c.done(c.desk.Refresh(c.ctx, c.ranking().Events()))
			}
			event, err := c.ranking().FindEvent(c.args[0])
			switch {
			case err != nil:
				return err
			case len(c.args) == 1:
				return c.done(c.desk.Refresh(c.ctx, []season.Event{event}))
			}
			return c.done(c.desk.RefreshFrom(c.ctx, event, sourcePath(c.args[1])))
		})
}

func (a *app) editInSeasonCommand() *cobra.Command {
	var flags termFlags
	return flags.addTo(a.seasonCommand("edit SEASON N", "arbitro season edit club.season 2 --weight 2", func(c *seasonCall) error {
		event, err := c.ranking().FindEvent(c.args[0])
		if err != nil {
			return err
		}
		terms, err := flags.over(event.Terms)
		if err != nil {
			return err
		}
		return c.done(c.desk.SetTerms(c.ctx, event, terms))
	}))
}

func (a *app) removeFromSeasonCommand() *cobra.Command {
	return a.seasonCommand("remove SEASON N", "arbitro season remove club.season 2", func(c *seasonCall) error {
		event, err := c.ranking().FindEvent(c.args[0])
		if err != nil {
			return err
		}
		return c.done(c.desk.Remove(c.ctx, event))
	})
}
