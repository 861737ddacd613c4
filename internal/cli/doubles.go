package cli

import (
	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/tournament"
)

func (a *app) partnersCommand() (cmd *cobra.Command) {
	var given [2]tournament.Person
	cmd = a.playerCommand("people EVENT NAME PERSON PERSON", `arbitro new pairs.arbitro --game generic --kind doubles
arbitro players add pairs.arbitro "The Samples"
arbitro players people pairs.arbitro "The Samples" "Alfa Sample" "Bravo Sample" --club-b "Sample Club 2"`,
		func(c *call, pair tournament.Player) (desk.Receipt, error) {
			var people [2]tournament.Person
			for i, letter := range []string{"a", "b"} {
				for _, known := range c.event().Partners(pair.ID) {
					if tournament.NameKey(known.Name) == tournament.NameKey(c.args[1+i]) {
						people[i] = known
					}
				}
				people[i].Name = c.args[1+i]
				if cmd.Flags().Changed("club-" + letter) {
					people[i].Club = given[i].Club
				}
				if cmd.Flags().Changed("army-" + letter) {
					people[i].Army = given[i].Army
				}
			}
			return c.desk.SetPartners(c.ctx, pair, people)
		})
	flags := cmd.Flags()
	flags.StringVar(&given[0].Club, "club-a", "", "cli.flag.club_a")
	flags.StringVar(&given[0].Army, "army-a", "", "cli.flag.army_a")
	flags.StringVar(&given[1].Club, "club-b", "", "cli.flag.club_b")
	flags.StringVar(&given[1].Army, "army-b", "", "cli.flag.army_b")
	return cmd
}
