package seasondesk

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"arbitro/internal/season"
	"arbitro/internal/store"
)

func inventName(rng *rand.Rand) string {
	const consonants, vowels = "bcdfglmnprstvz", "aeiou"
	word := func(syllables int) (letters []byte) {
		for range syllables {
			letters = append(letters, consonants[rng.IntN(len(consonants))], vowels[rng.IntN(len(vowels))])
		}
		return letters
	}
	return fmt.Sprintf("%s %s", word(3), word(4))
}

// largeSeason has events of 64 players and 6 rounds, and 15 people for each event. One name in a hundred
// is another's with a slip in it.
func largeSeason(b *testing.B, events int) season.State {
	b.Helper()
	const field, rounds = 64, 6
	s, err := season.New("secret", season.Values{"rating": "elo", "best": "4"})
	check(b, err)
	state, rng, people := s.State(), rand.New(rand.NewPCG(1, 1)), 15*events
	for i := range people {
		p := season.Person{ID: season.PersonID(i + 1), Name: inventName(rng)}
		if i%100 == 99 {
			p.Name = state.People[i-99].Name + "e"
		}
		state.People, state.Spellings = append(state.People, p), append(state.Spellings, season.Spelling{Person: p.ID, Name: p.Name})
	}
	for i := range events {
		id, day := season.EventID(i+1), time.Date(2027, 1, 1+rng.IntN(365), 0, 0, 0, 0, time.UTC)
		state.Events = append(state.Events, season.Event{ID: id, Terms: season.Terms{
			Name: fmt.Sprint("Cup ", id), Date: day.Format(time.DateOnly), Weight: 1, Players: field, Rounds: rounds,
		}})
		for place, n := range rng.Perm(field) {
			p := state.People[(i+n*(people/field))%people]
			state.Placings = append(state.Placings, season.Placing{
				Event: id, Number: place + 1, Person: p.ID, MailDigest: fmt.Sprintf("%016x", p.ID),
				Result: season.Result{Name: p.Name, Club: fmt.Sprint("Club ", p.ID%100), Place: place + 1, Points: 9},
			})
		}
		for round := range rounds {
			seats := rng.Perm(field)
			for table := range field / 2 {
				state.Games = append(state.Games, season.Game{
					Event: id, Number: round*field/2 + table + 1, Round: round + 1,
					PlayerA: seats[2*table] + 1, PlayerB: seats[2*table+1] + 1, Outcome: season.Outcome(rng.IntN(3) - 1),
				})
			}
		}
	}
	return state
}

// BenchmarkOpenRankAndSuggest opens a season of 200 events and 3,000 people, and one ten times as large.
func BenchmarkOpenRankAndSuggest(b *testing.B) {
	for _, events := range []int{200, 2000} {
		b.Run(fmt.Sprint(events, " events"), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "large.season")
			content, err := store.BuildSeason(b.Context(), path, largeSeason(b, events), store.Entry{At: time.Now()})
			check(b, err)
			file, err := store.Seasons.CreateFrom(b.Context(), path, content)
			check(b, err)
			check(b, file.Close())
			for b.Loop() {
				ranking, err := Read(b.Context(), path)
				check(b, err)
				if suggested := len(ranking.Suggestions()); len(ranking.Rows) != 15*events || suggested == 0 {
					b.Fatalf("%d people are ranked, and %d pairs suggested", len(ranking.Rows), suggested)
				}
			}
		})
	}
}
