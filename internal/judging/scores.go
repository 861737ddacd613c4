package judging

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"arbitro/internal/formula"
	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// pointsName stands for a player's points in the overall formula.
const pointsName = "points"

// count is one working-out of the results.
type count struct {
	Records
	event     *tournament.Event
	standings []tournament.Standing
	placings  func() []judged.Placing
	results   judged.Results
}

// Results works out every score and winner, from the event as it stands.
func (r Records) Results(event *tournament.Event) judged.Results {
	if len(r.Categories)+len(r.Prizes)+len(event.State().Awards) == 0 && overallFormula(event) == "" {
		return judged.Results{}
	}
	c := &count{Records: r, event: event, standings: event.Standings(event.LastRound()).Rows}
	c.placings = sync.OnceValue(func() []judged.Placing { return judged.Placings(event) })
	for _, category := range r.InOrder() {
		tally := c.tallyMarks
		if category.ByVotes() {
			tally = c.tallyVotes
		}
		c.results.Categories = append(c.results.Categories, tally(category))
	}
	if overallFormula(event) != "" {
		c.results.Overall = c.overall()
	}
	c.givePrizes()
	return c.results
}

func (c *count) tallyMarks(category Category) judged.Ranking {
	var unmarked []tournament.PlayerID
	rows := c.rank(func(player tournament.Standing) (row judged.Row) {
		marks := c.MarksOf(category.ID, player.Player)
		if len(marks) == 0 {
			unmarked = append(unmarked, player.Player)
			return row
		}
		var sum Hundredths
		for _, m := range marks {
			sum += m.Total()
		}
		return judged.Row{Score: float64(sum) / float64(int(whole)*len(marks)), Count: len(marks)}
	})
	c.leaveOpen(msg.Key("open.unmarked").Str("Category", category.Name), c.stillHere(unmarked))
	return judged.Ranking{Category: category.Category, Rows: rows}
}

// tallyVotes leaves out a vote for an opponent whom a changed pairing has made a stranger.
func (c *count) tallyVotes(category Category) judged.Ranking {
	var opponents map[tournament.PlayerID][]tournament.PlayerID
	if category.OpponentsOnly {
		opponents = judged.Opponents(c.event)
	}
	received, voted := map[tournament.PlayerID]judged.Row{}, map[tournament.PlayerID]bool{}
	var spoilt, silent []tournament.PlayerID
	for _, v := range inCategory(c.Votes, category.ID) {
		voted[v.Voter] = true
		if category.OpponentsOnly && !slices.Contains(opponents[v.Voter], v.Choice) {
			spoilt = append(spoilt, v.Voter)
			continue
		}
		row := received[v.Choice]
		received[v.Choice] = judged.Row{Score: row.Score + float64(category.Weights[v.Rank-1]), Count: row.Count + 1}
	}
	rows := c.rank(func(player tournament.Standing) judged.Row {
		if !voted[player.Player] {
			silent = append(silent, player.Player)
		}
		return received[player.Player]
	})
	c.leaveOpen(msg.Key("open.no_ballot").Str("Category", category.Name), c.stillHere(silent))
	c.leaveOpen(msg.Key("open.spoilt").Str("Category", category.Name), slices.Compact(spoilt))
	return judged.Ranking{Category: category.Category, Rows: rows, Ballots: len(voted)}
}

// stillHere leaves out those who have dropped, for whom nobody waits.
func (c *count) stillHere(ids []tournament.PlayerID) []tournament.PlayerID {
	return slices.DeleteFunc(ids, func(id tournament.PlayerID) bool { return c.event.Player(id).Dropped })
}

// leaveOpen notes something that is still open about some players, if there are any.
func (c *count) leaveOpen(text msg.Text, players []tournament.PlayerID) {
	if len(players) > 0 {
		c.results.Open = append(c.results.Open, text.With("Names", c.names(players)))
	}
}

func (c *count) names(players []tournament.PlayerID) msg.Text {
	return msg.Few(players, func(id tournament.PlayerID) msg.Text { return msg.Raw(c.event.Player(id).Name) })
}

// rank scores everybody in the standings, and gives them their places.
func (c *count) rank(score func(tournament.Standing) judged.Row) []judged.Row {
	rows := make([]judged.Row, len(c.standings))
	for i, player := range c.standings {
		rows[i] = score(player)
		rows[i].Player = player.Player
	}
	// Sums of thirds that are equal on paper differ in their last bits.
	const precision = 1e7
	order := func(a, b judged.Row) int {
		return cmp.Compare(math.Round(b.Score*precision), math.Round(a.Score*precision))
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		rows[i].Place = i + 1
		if i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

func overallFormula(event *tournament.Event) string { return event.Settings().Values["overall"] }

// FormulaNames lists the words that the overall formula may use, in the order of a judged.Row's parts.
func (r Records) FormulaNames() []string {
	names := []string{pointsName}
	for _, c := range r.InOrder() {
		names = append(names, c.ID)
	}
	return names
}

func (r Records) readOverall(event *tournament.Event) (formula.Formula, error) {
	var scope formula.Scope
	for _, name := range r.FormulaNames() {
		scope.Number(name)
	}
	sum, err := scope.Sum(overallFormula(event))
	return sum, msg.Within(msg.Key("overall.unreadable").Str("Formula", overallFormula(event)), err)
}

// CheckOverall says what is wrong with the event's overall formula, if it has one.
func (r Records) CheckOverall(event *tournament.Event) error {
	if overallFormula(event) == "" {
		return nil
	}
	_, err := r.readOverall(event)
	return err
}

func (c *count) overall() *judged.Ranking {
	overall := &judged.Ranking{Category: judged.Category{ID: judged.OverallID, Public: !c.results.HasSecrets()}, Formula: overallFormula(c.event)}
	sum, err := c.readOverall(c.event)
	if err != nil {
		overall.Problem = msg.TextOf(err)
	} else {
		overall.Rows, overall.Problem = c.rankBy(sum)
	}
	if !overall.Problem.IsZero() {
		c.results.Open = append(c.results.Open, overall.Problem)
	}
	return overall
}

// rankBy gives 0 to those for whom a formula cannot be worked out, and says so.
func (c *count) rankBy(sum formula.Formula) (rows []judged.Row, problem msg.Text) {
	scores := map[tournament.PlayerID][]float64{}
	for _, category := range c.results.Categories {
		for _, row := range category.Rows {
			scores[row.Player] = append(scores[row.Player], row.Score)
		}
	}
	var failed []tournament.PlayerID
	rows = c.rank(func(player tournament.Standing) judged.Row {
		parts := append([]float64{float64(player.Points)}, scores[player.Player]...)
		score, err := sum.Value(parts)
		if err != nil {
			failed, problem = append(failed, player.Player), msg.TextOf(err)
		}
		return judged.Row{Score: score + 0, Parts: parts} // adding 0 turns -0 into 0
	})
	if len(failed) > 0 {
		problem = msg.Key("overall.failed").With("Names", c.names(failed)).With("Cause", problem)
	}
	return rows, problem
}
