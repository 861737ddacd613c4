package tournament

import (
	"maps"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Outcome is what a result is worth.
type Outcome struct {
	rules.Score
	VP     [2]int // the score's totals, or after a forfeit those of a bye
	Points [2]int
	Won    rules.Who // who took more points or won by the game's own rule, or else went through
}

// Match returns what the rules need to know about a game.
func (e *Event) Match(g Game) rules.Match {
	m := rules.Match{Scenario: g.Scenario, Attacker: g.Attacker, Knockout: g.Slot > 0}
	for s, seat := range g.Seats {
		p := e.Player(seat.Player)
		m.Players[s] = rules.Player{Name: p.Name, Faction: seat.Faction, Units: p.Units}
	}
	return m
}

// rulesFor allows for a game that was played elsewhere, in a scenario that nobody wrote down.
func rulesFor(r rules.Rules, g Game) rules.Rules {
	if isJudging(r) {
		return r // what its scenarios have in common is a whole sheet
	}
	if _, scenic := r.(rules.Scenic); scenic && g.Scenario == "" {
		return rules.TotalsOnly{}
	}
	return r
}

func isJudging(r rules.Rules) bool {
	_, is := r.(rules.Judging)
	return is
}

// Form returns the questions that make a game's result.
func (e *Event) Form(g Game) rules.Form { return rules.FormFor(rulesFor(e.rules, g), e.Match(g)) }

// Assess checks and scores answers for a game, without recording them.
func (e *Event) Assess(g Game, answers rules.Answers) rules.Assessment {
	a := rules.Assess(rulesFor(e.rules, g), e.Match(g), answers)
	if g.Slot > 0 && e.Worth(a.Score, nil).Won != rules.Nobody {
		delete(a.Answers, rules.FieldThrough) // it is asked only of a draw
	}
	if g.Slot > 0 && len(a.Problems) == 0 && a.Score.Forfeit == rules.Nobody && e.Worth(a.Score, a.Answers).Won == rules.Nobody {
		a.Problems = []rules.Problem{{Field: rules.FieldThrough, Text: msg.Key("cut.who_goes_through"), Missing: true}}
	}
	return a
}

// Outcome returns what a finished game is worth.
func (e *Event) Outcome(g Game) Outcome {
	if e.matches != nil {
		return e.matches.outcome(g)
	}
	return e.Worth(rules.Rescore(rulesFor(e.rules, g), e.Match(g), g.Answers), g.Answers)
}

// Worth turns the score that some answers gave into points.
func (e *Event) Worth(score rules.Score, answers rules.Answers) Outcome {
	o := Outcome{Score: score}
	if score.Forfeit != rules.Nobody {
		if present, ok := score.Winner().Seat(); ok {
			o.VP[present], o.Points[present], o.Won = e.settings.byeVP, e.settings.byePoints, present.Who()
			o.Counts[present] = e.settings.byeCounts
		}
		return o
	}
	o.VP, o.Points = score.VP(), e.settings.bands.points(score)
	if e.settings.ownPoints {
		o.Points = [2]int{score.Points[rules.A].VP(), score.Points[rules.B].VP()}
	}
	o.Won = score.Winner()
	if o.Won == rules.Nobody || (o.Points[rules.A] == o.Points[rules.B] && !rules.DecidesWins(e.rules)) {
		o.Won = answers.Who(rules.FieldThrough)
	}
	return o
}

// Result is a table's report.
type Result struct {
	Answers  rules.Answers
	Evidence string // see Game
}

// Record gives a table its result, in place of any that it had. It returns what is odd about the
// result but does not stand in its way.
func (e *Event) Record(round, table int, result Result) (warnings []msg.Text, err error) {
	g, err := e.GameAt(round, table)
	if err != nil {
		return nil, err
	}
	a := e.Assess(g, result.Answers)
	if err := rules.Refusal(a.Problems); err != nil {
		return nil, err
	}
	if g.Slot > 0 && round < e.LastRound() && e.Worth(a.Score, a.Answers).Won != e.Outcome(g).Won {
		a.Warnings = append(a.Warnings, msg.Key("cut.winner_changed").Int("Round", round+1))
	}
	g.Confirmed = g.Confirmed && maps.Equal(a.Answers, g.Answers)
	if result.Evidence != "" || !maps.Equal(a.Answers, g.Answers) {
		g.Answers, g.Evidence = a.Answers, result.Evidence
	}
	// What was really played counts in later balancing.
	if a.Score.Attacker != rules.Nobody {
		g.Attacker = a.Score.Attacker
	}
	for s, faction := range a.Score.Factions {
		if faction != "" {
			g.Seats[s].Faction = faction
		}
	}
	put(&e.state.Games, g)
	return a.Warnings, nil
}

// ClearResult takes a table's result away.
func (e *Event) ClearResult(round, table int) error {
	g, err := e.GameAt(round, table)
	if err != nil {
		return err
	}
	if !g.Finished() {
		return msg.Conflict(msg.Key("round.no_result").Int("Table", table))
	}
	put(&e.state.Games, e.unsettled(g.unplayed()))
	return nil
}

func (g Game) unplayed() Game {
	g.Answers, g.Evidence, g.Confirmed = nil, "", false
	return g
}

// Role returns whether a seat attacks or defends, or nothing if the scenario has no roles or they
// are not drawn yet.
func (e *Event) Role(g Game, s rules.Seat) rules.Side {
	switch {
	case g.Attacker == rules.Nobody || !e.Scenario(g.Scenario).HasRoles:
		return ""
	case g.Attacker.Includes(s):
		return rules.Attacker
	}
	return rules.Defender
}

// Scenario returns one of the game's scenarios, or the zero one.
func (e *Event) Scenario(id rules.ScenarioID) rules.Scenario {
	for _, s := range rules.ScenariosOf(e.rules) {
		if s.ID == id {
			return s
		}
	}
	return rules.Scenario{}
}
