package sample

import (
	"context"
	"math/rand/v2"
	"strconv"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// fitFormat gives a roster what its format goes by: ratings for a seeding, and two people to a pair.
func fitFormat(event *tournament.Event, list []tournament.Entrant, say *i18n.Printer, rng *rand.Rand) []tournament.Entrant {
	const lowest, spread = 4500, 1500
	for i := range list {
		if event.Settings().GoesByRating() {
			list[i].Rating = lowest + rng.IntN(spread)
		}
		if event.Settings().Doubles() {
			person := func(n int) string { return say.Text(msg.Key("sample.player").Str("Sign", callSign(2*i+n))) }
			list[i].Name = plaintext.PairName(person(0), person(1))
		}
	}
	return list
}

// playLeague plays a league that began some weeks ago. One game in six that fell due is not played.
func playLeague(ctx context.Context, d *desk.Desk, weeks int, rng *rand.Rand) error {
	const week, missed = 7, 6
	start := time.Now().AddDate(0, 0, -week*weeks-1)
	if _, err := d.Set(ctx, rules.Values{"date": string(tournament.DayOf(start))}); err != nil || weeks == 0 {
		return err
	}
	if league, _ := d.Event().League(); league.Listed() {
		if _, err := d.Pair(ctx, 1, tournament.AskAboutAbsentees); err != nil {
			return err
		}
	}
	event := d.Event().Clone()
	league, _ := event.League()
	if players := event.Players(); !league.Listed() {
		for range weeks * len(players) / 2 {
			two := rng.Perm(len(players))
			due := tournament.DayOf(start.AddDate(0, 0, week*(1+rng.IntN(weeks))))
			_, _ = league.Add(tournament.Arrangement{Players: [2]tournament.PlayerID{players[two[0]].ID, players[two[1]].ID}, Due: due}) // they may have met enough
		}
	}
	var entries []tournament.Entry
	for i, g := range league.Games() {
		if due := league.Dates(g).Due; due < tournament.DayOf(time.Now()) && i%missed != 1 {
			entries = append(entries, tournament.Entry{
				Names:    [2]string{event.Player(g.Seats[rules.A].Player).Name, event.Player(g.Seats[rules.B].Player).Name},
				Factions: [2]rules.Faction{g.Seats[rules.A].Faction, g.Seats[rules.B].Faction}, Scenario: g.Scenario,
				Answers: Answers(event, g, rng), Played: tournament.DayOf(due.Time().AddDate(0, 0, -rng.IntN(week))),
			})
		}
	}
	_, err := d.ImportResults(ctx, entries)
	return err
}

// callSign returns a different one for each number.
func callSign(i int) string {
	sign := callSigns[i%len(callSigns)]
	if i >= len(callSigns) {
		sign += " " + strconv.Itoa(i/len(callSigns)+1)
	}
	return sign
}
