package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// checkPlan refuses a plan for the day that the rounds already paired contradict.
func (e *Event) checkPlan(before Settings) error {
	if err := e.checkTeamSettings(before); err != nil {
		return err
	}
	if err := e.checkFormatChange(before); err != nil {
		return err
	}
	if err := e.format().checkSettings(before); err != nil {
		return err
	}
	s := e.settings
	switch {
	case e.CutSize() > 0 && s.Cut != e.CutSize():
		return msg.Conflict(msg.Key("settings.cut_made"))
	case s.ThirdPlace != before.ThirdPlace && e.CutSize() > 0 && e.LastRound() == e.PlannedRounds():
		return msg.Conflict(msg.Key("settings.final_paired"))
	}
	for _, g := range e.state.Games {
		if s.Tables > 0 && g.Table > s.Tables && !g.Finished() {
			return msg.Conflict(msg.Key("settings.table_in_use").Int("Table", g.Table))
		}
	}
	return nil
}

// obstacle is a reason why the plan cannot be carried out by the players who are in.
type obstacle struct {
	text      msg.Text
	awaitable bool // entries and drops before round 1 may yet remove it
}

func (e *Event) obstacles() (found []obstacle) {
	s := e.settings
	if e.PlannedRounds() > MaxRounds && !e.isLeague() {
		found = append(found, obstacle{text: msg.Key("pair.too_many_rounds").Count(e.PlannedRounds()).Int("Limit", MaxRounds)})
	}
	if s.ThirdPlace && s.Cut == 2 {
		found = append(found, obstacle{text: msg.Key("settings.no_semi_finals")})
	}
	entrants := e.contestants().entrants(0)
	contenders := len(slices.DeleteFunc(slices.Clone(entrants), func(p Player) bool { return p.StandIn }))
	if e.CutSize() == 0 && s.Cut > contenders && contenders > 0 {
		found = append(found, obstacle{e.cutTooLarge(contenders), true})
	}
	if e.LastRound() == 0 && len(entrants) > 0 && len(entrants) < 2*s.Groups() {
		found = append(found, obstacle{tooFewForGroups(s.Groups(), len(entrants)), true})
	}
	if games := e.mostGamesToCome(entrants) * max(1, s.teams.size); s.Tables > 0 && games > s.Tables {
		found = append(found, obstacle{msg.Key("pair.too_few_tables").Int("Games", games).Count(s.Tables), true})
	}
	return found
}

// mostGamesToCome returns how many tables the largest round that is not yet paired will need.
func (e *Event) mostGamesToCome(entrants []Player) int {
	if e.LastRound() < e.PlannedMainRounds() {
		return e.mostMainGames(entrants)
	}
	most, in := 0, e.settings.Cut
	for round := e.PlannedMainRounds() + 1; round <= e.PlannedRounds(); round++ {
		through := 1 << (e.PlannedRounds() - round)
		games := in - through
		if through == 1 && e.settings.ThirdPlace && e.settings.Cut > 3 {
			games++
		}
		if round > e.LastRound() {
			most = max(most, games)
		}
		in = through
	}
	return most
}

// mostMainGames allows for those who have lost their lives, and for the bye in each odd group.
func (e *Event) mostMainGames(entrants []Player) (games int) {
	groups := e.settings.Groups()
	switch {
	case e.settings.Lives() > 0:
		return len(e.entrants(e.LastRound()+1)) / 2
	case groups == 0:
		return len(entrants) / 2
	}
	sizes := make([]int, groups+1)
	for i, p := range entrants {
		if e.LastRound() == 0 { // the deal makes them as equal as can be
			sizes[i%groups+1]++
		} else {
			sizes[e.GroupOf(p.ID)]++
		}
	}
	for _, size := range sizes[1:] {
		games += size / 2
	}
	return games
}

// Obstacles lists what stands in the way of the plan for the day, as the roster is now.
func (e *Event) Obstacles() (texts []msg.Text) {
	for _, o := range e.obstacles() {
		texts = append(texts, o.text)
	}
	return texts
}

// checkFeasible refuses settings that bring an obstacle which nothing to come can remove. One that
// was there before is no reason to refuse other settings.
func (e *Event) checkFeasible(before []obstacle) error {
	for _, o := range e.obstacles() {
		known := slices.ContainsFunc(before, func(old obstacle) bool { return old.text.String() == o.text.String() })
		if !known && (!o.awaitable || e.LastRound() > 0) {
			return msg.Conflict(o.text)
		}
	}
	return nil
}
