package tournament_test

import (
	"fmt"
	"log"

	"arbitro"
	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/tournament"
)

func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(arbitro.Explain("en", err))
		}
	}
	const seed = 2027
	event, err := tournament.New(generic.Game(), seed, rules.Values{"name": "Sample cup"})
	check(err)
	for _, name := range []string{"Red", "Green", "Blue"} {
		_, err := event.AddPlayer(tournament.Profile{Name: name})
		check(err)
	}
	check(event.Pair(tournament.AskAboutAbsentees))

	// A change that fails may be left half made, so one that is in doubt is tried on a clone.
	if err := event.Clone().Pair(tournament.AskAboutAbsentees); err != nil {
		fmt.Println(arbitro.Explain("en", err))
	}

	answers := rules.Answers{rules.Total(rules.A): "12", rules.Total(rules.B): "7"}
	_, err = event.Record(1, 1, tournament.Result{Answers: answers})
	check(err)
	for _, row := range event.Standings(1).Rows {
		fmt.Println(row.Place, event.Player(row.Player).Name, row.Points)
	}
	fmt.Println(arbitro.Say("it", event.Settings().TieBreaks[1].Name()))
	// Output:
	// No result yet at table 1.
	// 1 Red 3
	// 2 Blue 3
	// 3 Green 0
	// Differenza PV
}
