package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arbitro/tournament"
)

func (a *app) fieldsCommand() *cobra.Command {
	return a.group("fields",
		a.defineFieldCommand("add EVENT NAME", `arbitro fields add cup.arbitro Lunch --choices meat,vegetarian
arbitro fields add cup.arbitro "First event" --kind yes-no --public`, func(c *call) (tournament.Field, error) {
			return tournament.Field{Name: c.args[0], Kind: tournament.TextField}, nil
		}),
		a.defineFieldCommand("edit EVENT NAME", "arbitro fields edit entries.arbitro Lunch --name Meal --choices meat,fish,vegetarian",
			func(c *call) (tournament.Field, error) { return c.event().FindField(c.args[0]) }),
		a.eventCommand("list EVENT", "arbitro fields list entries.arbitro", (*call).listFields),
		a.eventCommand("remove EVENT NAME", "arbitro fields remove entries.arbitro Lunch", func(c *call) error {
			field, err := c.event().FindField(c.args[0])
			if err != nil {
				return err
			}
			return c.done(c.desk.RemoveField(c.ctx, field))
		}))
}

func (a *app) defineFieldCommand(use, examples string, begin func(*call) (tournament.Field, error)) (cmd *cobra.Command) {
	var given tournament.Field
	cmd = a.eventCommand(use, examples, func(c *call) error {
		field, err := begin(c)
		if err != nil {
			return err
		}
		cmd.Flags().Visit(func(flag *pflag.Flag) {
			switch flag.Name {
			case "choices":
				field.Kind, field.Choices = tournament.ChoiceField, strings.ReplaceAll(given.Choices, ",", "\n")
			case "kind":
				field.Kind = given.Kind
			case "name":
				field.Name = given.Name
			case "public":
				field.Public = given.Public
			}
		})
		return c.done(c.desk.DefineField(c.ctx, field))
	})
	flags := cmd.Flags()
	flags.StringVar((*string)(&given.Kind), "kind", "", "cli.flag.field.kind")
	flags.StringVar(&given.Choices, "choices", "", "cli.flag.field.choices")
	flags.BoolVar(&given.Public, "public", false, "cli.flag.field.public")
	if cmd.Name() == "edit" {
		flags.StringVar(&given.Name, "name", "", "cli.flag.field.name")
	}
	return cmd
}

func (c *call) listFields() error {
	type field struct {
		Name    string               `json:"name"`
		Kind    tournament.FieldKind `json:"kind"`
		Choices []string             `json:"choices,omitempty"`
		Public  bool                 `json:"public"`
	}
	fields, rows := []field{}, [][]string{}
	for _, f := range c.event().Fields() {
		fields, rows = append(fields, field{f.Name, f.Kind, f.Options(), f.Public}), append(rows, []string{f.Name, c.presenter().DescribeField(f)})
	}
	return c.show(map[string][]field{"fields": fields}, func() {
		c.print(align(rows, 0)...)
		if len(rows) == 0 {
			c.print(c.say().Key("fields.none"))
		}
	})
}
