package view

import (
	"arbitro/rules"
	"arbitro/tournament"
)

// Wins says how the factions, sides and scenarios have fared, in the games that were really played.
type Wins struct {
	Factions  []WinRecord     `json:"factions"` // without the games in which a faction met itself
	Sides     []WinRecord     `json:"sides"`    // the edges, and then the roles
	Scenarios []ScenarioStory `json:"scenarios"`
	Endings   []Ending        `json:"endings"`          // the most common first
	Turns     []Ending        `json:"turns"`            // in order, where results say when the game ended
	Armies    []WinRecord     `json:"armies,omitempty"` // without the games in which an army met itself
}

// WinRecord is the record of a faction or a side.
type WinRecord struct {
	ID     string `json:"id"`
	Games  int    `json:"games"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`

	Name string `json:"-"`
}

// Share returns the percentage of its games that were won.
func (f WinRecord) Share() float64 { return 100 * float64(f.Wins) / float64(max(1, f.Games)) }

// ScenarioStory is how the games of one scenario went.
type ScenarioStory struct {
	ID       rules.ScenarioID      `json:"id"`
	Games    int                   `json:"games"`
	Draws    int                   `json:"draws"`
	WinsBy   map[rules.Faction]int `json:"wins"`
	MeanVP   float64               `json:"mean_vp"`     // of one player
	MeanLead float64               `json:"mean_margin"` // between the two

	Name string `json:"-"`
}

// played is a game that was played to its end.
type played struct {
	tournament.Game
	lines  [2]tournament.Line
	ending string
	turn   int
}

// Wins counts the games of every round, the cut's included. It lists only what has been played.
func (r *Presenter) Wins() Wins {
	var games []played
	for _, g := range r.event.State().Games {
		if !g.Finished() {
			continue
		}
		if lines := r.event.Lines(g); lines[rules.A].Met() {
			o := r.event.Outcome(g)
			games = append(games, played{g, lines, r.say.Text(o.Remark), o.Turn})
		}
	}
	wins := Wins{Factions: []WinRecord{}, Sides: []WinRecord{}, Scenarios: []ScenarioStory{}, Endings: endings(games), Turns: turns(games)}
	wins.Armies = r.winsByArmy(games)
	for _, faction := range r.event.Game().Factions {
		wins.Factions = addWinRecord(wins.Factions, WinRecord{ID: string(faction), Name: r.FactionName(faction)}, games,
			func(g played, s rules.Seat) bool {
				return g.lines[s].Faction == faction && g.lines[s.Other()].Faction != faction
			})
	}
	for _, side := range []rules.Side{rules.North, rules.South, rules.East, rules.West, rules.Attacker, rules.Defender} {
		wins.Sides = addWinRecord(wins.Sides, WinRecord{ID: string(side), Name: r.say.Text(side.Name())}, games,
			func(g played, s rules.Seat) bool { return g.Seats[s].Side == side || g.lines[s].Role == side })
	}
	for _, scenario := range rules.ScenariosOf(r.event.Rules()) {
		if story := r.story(scenario, games); story.Games > 0 {
			wins.Scenarios = append(wins.Scenarios, story)
		}
	}
	return wins
}

func addWinRecord(list []WinRecord, f WinRecord, games []played, counts func(played, rules.Seat) bool) []WinRecord {
	verdicts := map[tournament.Verdict]int{}
	for _, g := range games {
		for _, s := range rules.Seats() {
			if counts(g, s) {
				f.Games++
				verdicts[g.lines[s].Verdict]++
			}
		}
	}
	if f.Games == 0 {
		return list
	}
	f.Wins, f.Draws, f.Losses = verdicts[tournament.Win], verdicts[tournament.Draw], verdicts[tournament.Loss]
	return append(list, f)
}

func (r *Presenter) story(scenario rules.Scenario, games []played) ScenarioStory {
	story := ScenarioStory{ID: scenario.ID, Name: r.say.Text(scenario.Name), WinsBy: map[rules.Faction]int{}}
	vp, lead := 0, 0
	for _, g := range games {
		if g.Scenario != scenario.ID {
			continue
		}
		a, b := g.lines[rules.A], g.lines[rules.B]
		story.Games++
		vp, lead = vp+a.VP+b.VP, lead+max(a.VP-b.VP, b.VP-a.VP)
		switch a.Verdict {
		case tournament.Win:
			story.WinsBy[a.Faction]++
		case tournament.Loss:
			story.WinsBy[b.Faction]++
		default:
			story.Draws++
		}
	}
	count := float64(max(1, story.Games))
	story.MeanVP, story.MeanLead = float64(vp)/(2*count), float64(lead)/count
	return story
}
