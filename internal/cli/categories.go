package cli

import (
	"github.com/spf13/cobra"

	"arbitro/internal/exporter"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

const (
	paintingExample = "arbitro categories add cup.arbitro painting --max 20\n"
	sportingExample = "arbitro categories add cup.arbitro sporting --votes 2,1\n"
)

func (a *app) categoriesCommand() *cobra.Command {
	return a.group("categories",
		a.categoryCommand("add EVENT ID", paintingExample+sportingExample+
			`arbitro categories add cup.arbitro display --name "Display board" --item Theme=5 --item Finish=10`,
			func(c *call, describe func(*judged.Category) error) error {
				category := judged.Category{ID: c.args[0]}
				if err := describe(&category); err != nil {
					return err
				}
				return c.done(c.desk.AddCategory(c.ctx, category))
			}),
		a.categoryCommand("edit EVENT ID", sportingExample+"arbitro categories edit cup.arbitro sporting --name Sportsmanship --opponents",
			func(c *call, describe func(*judged.Category) error) error {
				category, err := c.desk.Snapshot().Judging.Category(c.args[0])
				if err == nil {
					err = describe(&category.Category)
				}
				if err != nil {
					return err
				}
				return c.done(c.desk.EditCategory(c.ctx, category.Category))
			}),
		a.eventCommand("list EVENT", paintingExample+"arbitro categories list cup.arbitro", (*call).listCategories),
		a.eventCommand("remove EVENT ID", paintingExample+"arbitro categories remove cup.arbitro painting", func(c *call) error {
			return c.done(c.desk.RemoveCategory(c.ctx, c.args[0]))
		}))
}

// categoryCommand describes a command whose flags describe a category. What they do not speak of stays
// as it is.
func (a *app) categoryCommand(use, examples string, run func(c *call, describe func(*judged.Category) error) error) *cobra.Command {
	var given judged.Category
	var votes string
	var items []string
	var cmd *cobra.Command
	describe := func(c *judged.Category) (err error) {
		has := cmd.Flags().Changed
		switch {
		case has("votes") && has("max"):
			return clash("--votes", "--max")
		case has("votes") && has("item"):
			return clash("--votes", "--item")
		case has("max") && given.Max == 0:
			return msg.Invalid(msg.Key("category.max").Int("Max", judging.MostMark))
		case has("votes"):
			c.Max, c.Checklist = 0, nil
			c.Weights, err = judging.ParseWeights(votes)
		case has("max"), has("item"):
			c.Max, c.Weights, c.OpponentsOnly = given.Max, nil, false
			c.Checklist, err = judging.ParseChecklist(items)
		}
		if has("name") {
			c.Name = given.Name
		}
		if has("opponents") {
			c.OpponentsOnly = given.OpponentsOnly
		}
		return err
	}
	cmd = a.eventCommand(use, examples, func(c *call) error { return run(c, describe) })
	flags := cmd.Flags()
	flags.StringVar(&given.Name, "name", "", "cli.flag.category_name")
	flags.Var(number(&given.Max), "max", "cli.flag.category_max")
	flags.StringArrayVar(&items, "item", nil, "cli.flag.category_item")
	flags.StringVar(&votes, "votes", "", "cli.flag.category_votes")
	flags.BoolVar(&given.OpponentsOnly, "opponents", false, "cli.flag.category_opponents")
	return cmd
}

func (c *call) listCategories() error {
	type category struct {
		ID            string        `json:"id"`
		Name          string        `json:"name"`
		Max           int           `json:"max,omitempty"`
		Checklist     []judged.Item `json:"checklist,omitempty"`
		Votes         []int         `json:"votes,omitempty"`
		OpponentsOnly bool          `json:"opponents_only"`
		Public        bool          `json:"public"`
	}
	list, r := []category{}, c.presenter()
	var rows [][]string
	for _, k := range c.desk.Snapshot().Judging.InOrder() {
		list = append(list, category{k.ID, k.Name, k.Max, k.Checklist, k.Weights, k.OpponentsOnly, k.Public})
		rows = append(rows, []string{k.ID, k.Name, r.HowScored(k.Category)})
	}
	return c.show(map[string][]category{"categories": list}, func() { c.table(c.headings("category", "name", "notes"), rows) })
}

func (a *app) markCommand() *cobra.Command {
	var judge string
	var withdraw bool
	cmd := a.eventCommand("mark EVENT CATEGORY NAME [VALUE]...", paintingExample+`arbitro mark cup.arbitro painting "Alfa Sample" 17.5 --judge "Sample Judge"
arbitro mark cup.arbitro painting "Alfa Sample" --judge "Sample Judge" --withdraw`, func(c *call) error {
		if withdraw == (len(c.args) > 2) {
			return misuse(msg.Key("cli.mark_or_withdraw"))
		}
		p, err := c.event().FindPlayer(c.args[1])
		if err != nil {
			return err
		}
		parts, err := judging.ParseMark(c.args[2:])
		if err != nil {
			return err
		}
		return c.done(c.desk.Mark(c.ctx, judging.Mark{Category: c.args[0], Player: p.ID, Judge: judge, Parts: parts}))
	})
	cmd.Flags().StringVar(&judge, "judge", "", "cli.flag.judge")
	cmd.Flags().BoolVar(&withdraw, "withdraw", false, "cli.flag.withdraw_mark")
	return cmd
}

func (a *app) voteCommand() *cobra.Command {
	var withdraw bool
	cmd := a.eventCommand("vote EVENT CATEGORY VOTER [CHOICE]...", sportingExample+`arbitro vote cup.arbitro sporting "Alfa Sample" "Bravo Sample" "Charlie Sample"
arbitro vote cup.arbitro sporting "Alfa Sample" --withdraw`, func(c *call) error {
		if withdraw == (len(c.args) > 2) {
			return misuse(msg.Key("cli.vote_or_withdraw"))
		}
		players, err := c.players(c.args[1:])
		if err != nil {
			return err
		}
		var choices []tournament.PlayerID
		for _, p := range players[1:] {
			choices = append(choices, p.ID)
		}
		return c.done(c.desk.Vote(c.ctx, judging.Ballot{Category: c.args[0], Voter: players[0].ID, Choices: choices}))
	})
	cmd.Flags().BoolVar(&withdraw, "withdraw", false, "cli.flag.withdraw_ballot")
	return cmd
}

// showScores prints a category's scores, or the overall ones.
func (c *call) showScores(word string, csv bool) error {
	results, ranking, err := c.desk.Snapshot().Ranking(word)
	if err != nil {
		return err
	}
	if !ranking.Problem.IsZero() {
		c.tell(ranking.Problem)
	}
	r := c.presenter()
	shown := r.Scores(results, ranking)
	if csv {
		return exporter.PipeFigures(c.out, shown.Table)
	}
	return c.show(shown, func() {
		c.print(view.Join(r.Heading().Name, shown.Name), shown.About, "")
		c.figures(shown.Table)
	})
}
