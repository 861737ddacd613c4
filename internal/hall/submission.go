package hall

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Submission is a result as a table sent it.
//
// It waits for as long as its game keeps the result that it had then. So whatever gives the game
// another result settles the report, and undoing that puts the report back before the desk.
type Submission struct {
	ID int
	Meeting
	At        time.Time
	Answers   rules.Answers
	Against   rules.Answers // the game's result when it came, if any
	Dismissed bool
}

func (r Submission) waitsOn(g tournament.Game) bool {
	return !r.Dismissed && maps.Equal(r.Against, g.Answers)
}

// Claim is a game, and the reports of it that wait for the desk, oldest first.
type Claim struct {
	Game        tournament.Game
	Submissions []Submission
}

// Disputed reports whether there is more than one version of the result.
func (c Claim) Disputed() bool {
	return len(c.Submissions) > 1 || (len(c.Submissions) == 1 && c.Game.Finished())
}

// Latest returns the id of the newest report. A decision names it, to show what it was based on.
func (c Claim) Latest() int { return c.Submissions[len(c.Submissions)-1].ID }

// Claims lists the games that have a report waiting, by round and table.
func (s *State) Claims(e *tournament.Event) []Claim {
	sent, rounds := map[Meeting][]Submission{}, map[int]bool{}
	for _, r := range s.Submissions {
		sent[r.Meeting], rounds[r.Round] = append(sent[r.Meeting], r), true
	}
	var claims []Claim
	for _, round := range slices.Sorted(maps.Keys(rounds)) {
		for _, g := range e.Games(round) {
			if c := claim(g, sent[MeetingOf(e, g)]); len(c.Submissions) > 0 {
				claims = append(claims, c)
			}
		}
	}
	return claims
}

// Orphans lists the claims whose games a change to the event takes away.
func (s *State) Orphans(before, after *tournament.Event) []Claim {
	was, is := before.State(), after.State()
	if slices.Equal(was.Rounds, is.Rounds) && slices.EqualFunc(was.Games, is.Games, tournament.Game.SameMeeting) {
		return nil
	}
	return slices.DeleteFunc(s.Claims(before), func(c Claim) bool {
		g, seated := after.GameOf(c.Game.Round, c.Game.Seats[rules.A].Player)
		return seated && MeetingOf(after, g) == MeetingOf(before, c.Game)
	})
}

// ClaimOn returns the reports that wait on one game, which may be none.
func (s *State) ClaimOn(e *tournament.Event, g tournament.Game) Claim {
	return claim(g, s.sent(MeetingOf(e, g)))
}

func claim(g tournament.Game, sent []Submission) Claim {
	return Claim{g, slices.DeleteFunc(sent, func(r Submission) bool { return !r.waitsOn(g) })}
}

func (s *State) sent(m Meeting) []Submission {
	var sent []Submission
	for _, r := range s.Submissions {
		if r.Meeting == m {
			sent = append(sent, r)
		}
	}
	return sent
}

// Fate is what becomes of a report.
type Fate string

// The fates.
const (
	Unheard   Fate = "unheard"   // there is no report, and no result
	Counted   Fate = "counted"   // it is the game's result, or agrees with it
	Waiting   Fate = "waiting"   // the desk has yet to accept it
	Disputed  Fate = "disputed"  // it differs from the result, or from another report
	Overruled Fate = "overruled" // the desk has seen it, and decided otherwise
)

// mostVersions is how many differing reports of one game may wait. It is more than two players need,
// and keeps whoever holds a link from filling the file.
const mostVersions = 4

// Weigh says what a report of a game would come to, and whether it says anything new. A report that
// does not is not kept, which makes sending twice harmless.
func (s *State) Weigh(e *tournament.Event, g tournament.Game, answers rules.Answers) (fate Fate, news bool, err error) {
	agrees := func(r Submission) bool { return Agree(e, g, r.Answers, answers) }
	sent := s.sent(MeetingOf(e, g))
	repeated := slices.ContainsFunc(sent, agrees)
	waiting := claim(g, sent)
	switch {
	case g.Finished() && Agree(e, g, g.Answers, answers):
		return Counted, false, nil
	case slices.ContainsFunc(waiting.Submissions, agrees):
		return waiting.Fate(), false, nil
	case g.Finished() && repeated:
		return Overruled, false, nil
	case len(waiting.Submissions) >= mostVersions:
		return "", false, msg.Conflict(msg.Key("hall.too_many_reports"))
	case g.Finished() || len(waiting.Submissions) > 0:
		return Disputed, true, nil
	case e.Settings().TrustPhones:
		return Counted, true, nil
	}
	return Waiting, true, nil
}

// Fate returns where the game stands with its reports.
func (c Claim) Fate() Fate {
	switch {
	case c.Disputed():
		return Disputed
	case len(c.Submissions) > 0:
		return Waiting
	case c.Game.Finished():
		return Counted
	}
	return Unheard
}

// Agree reports whether two sheets for a game come to the same result. Their details may differ, as
// they do when one gives only the totals.
func Agree(e *tournament.Event, g tournament.Game, one, other rules.Answers) bool {
	a, b := OutcomeOf(e, g, one), OutcomeOf(e, g, other)
	faction := func(o tournament.Outcome) rules.Faction { return cmp.Or(o.Factions[rules.A], g.Seats[rules.A].Faction) }
	return a.VP == b.VP && a.Points == b.Points && a.Won == b.Won && a.Forfeit == b.Forfeit && a.Turn == b.Turn &&
		faction(a) == faction(b) && a.Remark.String() == b.Remark.String()
}

// OutcomeOf returns what a sheet would be worth as a game's result.
func OutcomeOf(e *tournament.Event, g tournament.Game, answers rules.Answers) tournament.Outcome {
	a := e.Assess(g, answers)
	return e.Worth(a.Score, a.Answers)
}
