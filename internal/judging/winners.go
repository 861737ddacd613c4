package judging

import (
	"slices"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// given is a prize that has been dealt with, and its rule.
type given struct {
	judged.Prize
	rule Rule
}

func (g given) fromSameRanking(rule Rule) bool {
	return g.rule.Basis == rule.Basis && g.rule.Subject == rule.Subject
}

// OnePrizeEach reports whether nobody is to take two prizes.
func OnePrizeEach(event *tournament.Event) bool {
	return event.Settings().Values["prizes_each"] == "one"
}

// givePrizes deals with the prizes from the greatest down, and then with the awards that have no rule.
func (c *count) givePrizes() {
	var all []given
	for _, p := range c.PrizesInOrder() {
		prize := judged.Prize{Title: p.Title, Rule: c.describe(p.Rule, c.event.Game())}
		if p.Basis == InStandings {
			prize.Place = p.Place
		}
		all = append(all, given{prize, p.Rule})
	}
	ruled := len(all)
	for _, award := range c.event.State().Awards {
		at := slices.IndexFunc(all[:ruled], func(g given) bool { return sameName(g.Title, award.Title) })
		if at < 0 {
			all, at = append(all, given{Prize: judged.Prize{Title: award.Title}}), len(all)
		}
		all[at].Named, all[at].Winners = true, []judged.Winner{c.winner(award.Player)}
	}
	for i := range all {
		if at := slices.IndexFunc(c.Reveals, func(r Reveal) bool { return sameName(r.Title, all[i].Title) }); at >= 0 {
			all[i].Turn = c.Reveals[at].Turn
		}
		if i < ruled {
			c.decide(all, i)
		}
		c.results.Prizes = append(c.results.Prizes, all[i].Prize)
		c.noteOpenPrize(all[i].Prize, all[:i])
	}
}

// decide finds the winners of one of the prizes, once those before it have theirs.
func (c *count) decide(all []given, at int) {
	prize, greater := &all[at], all[:at]
	steps, public := c.contest(prize.rule)
	steps = steps.from(prize.rule.Place)
	switch {
	case prize.Named:
	case OnePrizeEach(c.event):
		prize.Winners, prize.PassedDown = passDown(steps, prize.rule, greater)
		prize.Winners = withoutNamed(prize.Winners, prize.rule, all)
		public = public && !slices.ContainsFunc(greater, func(g given) bool { return g.Secret })
	case len(steps) > 0:
		prize.Winners = withoutNamed(steps[0], prize.rule, all)
	}
	prize.Secret = !public && prize.Turn == 0
}

// withoutNamed settles a tie as far as the organiser has: of two who share first place, the one who was
// not named for the first prize takes the second.
func withoutNamed(tied []judged.Winner, rule Rule, all []given) []judged.Winner {
	rest := slices.DeleteFunc(slices.Clone(tied), func(w judged.Winner) bool {
		return slices.ContainsFunc(all, func(g given) bool {
			return g.Named && g.fromSameRanking(rule) && g.rule.Place != rule.Place && g.Winners[0] == w
		})
	})
	if len(rest) == 0 {
		return tied
	}
	return rest
}

// passDown returns the best who have no greater prize. Those who are tied contend for as many of one
// ranking's prizes as there are of them.
func passDown(steps contest, rule Rule, greater []given) (winners []judged.Winner, passed bool) {
	for i, step := range steps {
		free, shared := slices.Clone(step), 0
		for _, g := range greater {
			has := func(w judged.Winner) bool { return slices.Contains(g.Winners, w) }
			if len(g.Winners) < 2 || !g.fromSameRanking(rule) {
				free = slices.DeleteFunc(free, has)
			} else if slices.ContainsFunc(step, has) {
				shared++
			}
		}
		if len(free) > shared {
			return free, i > 0
		}
	}
	return nil, false
}

func (c *count) noteOpenPrize(prize judged.Prize, greater []given) {
	note := func(text msg.Text) { c.results.Open = append(c.results.Open, text.Str("Title", prize.Title)) }
	switch {
	case len(prize.Winners) == 0:
		note(msg.Key("open.no_winner"))
	case len(prize.Winners) > 1:
		note(msg.Key("open.tie").With("Names", judged.Names(prize.Winners)))
	case prize.Named && c.event.Player(prize.Winners[0].Player).Disqualified:
		note(msg.Key("open.disqualified").Str("Name", prize.Winners[0].Name))
	case OnePrizeEach(c.event) && slices.ContainsFunc(greater, func(g given) bool { return slices.Equal(g.Winners, prize.Winners) }):
		note(msg.Key("open.second_prize").Str("Name", prize.Winners[0].Name))
	}
}
