// Package sample makes an event with invented players, and plays it through the real rules.
package sample

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/kinds"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Plan describes a sample event.
type Plan struct {
	Game     string
	Kind     string // the id of one of kinds.All, or empty for the plainest
	Seed     int64
	Players  int
	Rounds   int
	Played   int // how many of the rounds are paired and have all their results
	Language i18n.Language
}

// Create makes a sample event in a new file.
func Create(ctx context.Context, path string, via desk.Via, plan Plan) (*desk.Desk, error) {
	switch {
	case plan.Players < 2 || plan.Players > tournament.MaxPlayers:
		return nil, msg.Invalid(msg.Key("sample.players").Int("Limit", tournament.MaxPlayers))
	case plan.Played < 0 || plan.Played > max(0, plan.Rounds):
		return nil, msg.Invalid(msg.Key("sample.played").Int("Rounds", plan.Rounds))
	}
	kind, err := kinds.Find(plan.Kind)
	if err != nil {
		return nil, err
	}
	say := i18n.For(plan.Language)
	d, err := desk.Create(ctx, path, via, desk.Plan{Game: plan.Game, Seed: plan.Seed, Settings: kind.With(rules.Values{
		"name": say.Key("sample.name"), "place": say.Key("sample.place"),
		"rounds": strconv.Itoa(plan.Rounds), "language": string(plan.Language),
	})})
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(uint64(plan.Seed), 0))
	_, err = d.AddPlayers(ctx, fitFormat(d.Event(), roster(d.Event(), plan.Players, say, rng), say, rng))
	if _, inLeague := d.Event().League(); inLeague && err == nil {
		err, plan.Played = playLeague(ctx, d, plan.Played, rng), 0
	}
	for round := 1; err == nil && round <= plan.Played && !d.Event().Over(); round++ {
		err = pair(ctx, d, round)
		if err == nil {
			err = Play(ctx, d, rng)
		}
	}
	if err != nil {
		_ = d.Close() // the first error is the one to tell
		return nil, err
	}
	return d, nil
}

// The players are named from the spelling alphabet, so that nobody takes them for people.
var callSigns = strings.Fields(`Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike
	November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey Xray Yankee Zulu`)

func roster(event *tournament.Event, count int, say *i18n.Printer, rng *rand.Rand) []tournament.Entrant {
	const clubSize = 4
	list := make([]tournament.Entrant, count)
	for i := range list {
		p := &list[i]
		p.Name = say.Text(msg.Key("sample.player").Str("Sign", callSign(i)))
		p.Club = say.Text(msg.Key("sample.club").Int("Number", 1+rng.IntN(count/clubSize+1)))
		if size := event.Teams().Size(); size > 0 {
			p.Team = say.Text(msg.Key("sample.team").Int("Number", 1+i/size))
			p.Club = say.Text(msg.Key("sample.club").Int("Number", 1+i/size%(count/size/2+1)))
		}
		if armies, ok := event.Rules().(rules.Armies); ok {
			p.Units = armies.UnitCap() - rng.IntN(3)
			// Where players bring armies, a few bring only one.
			if factions := event.Game().Factions; len(factions) > 0 && rng.IntN(4) == 0 {
				p.Faction = factions[rng.IntN(len(factions))]
			}
		}
	}
	return list
}
