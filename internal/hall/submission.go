package hall

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"arbitro/rules"
	"arbitro/tournament"
)

// Sender stands for one phone, and is that phone's secret. It is empty where the phone is not known.
type Sender string

// Sheet is a score sheet on its way from a table.
type Sheet struct {
	Answers rules.Answers
	Sender  Sender
	Terms   Terms // those that were shown beside the answers; empty if none were
}

// Submission is a result as a table sent it.
//
// It waits until its game gets a result that it has not been weighed against, or the event has it
// among its dismissals. Both are changes to the event, so undoing either puts it back before the desk.
type Submission struct {
	ID int
	Meeting
	Sides
	At        time.Time
	Sender    Sender
	Answers   rules.Answers
	Against   rules.Answers // the result that it disputes, if any
	Replaced  bool          // its sender has sent another since
	Dismissed bool          // set aside for good, as format 1 did it
}

// Sides is who attacked and who played what, as a sheet took them for granted.
type Sides struct {
	Attacker rules.Who
	Factions [2]rules.Faction
}

// SidesOf returns a game's sides.
func SidesOf(g tournament.Game) Sides {
	return Sides{g.Attacker, [2]rules.Faction{g.Seats[rules.A].Faction, g.Seats[rules.B].Faction}}
}

func (s Submission) waitsOn(e *tournament.Event, g tournament.Game) bool {
	if s.Replaced || s.Dismissed || (g.Finished() && !maps.Equal(s.Against, g.Answers)) {
		return false
	}
	return !e.Dismissed(s.ID) && s.fits(e, g)
}

// fits reports whether the answers still say what they said with the sides that they were sent for.
func (s Submission) fits(e *tournament.Event, g tournament.Game) bool {
	if s.Sides == (Sides{}) || s.Sides == SidesOf(g) {
		return true
	}
	then := g
	then.Attacker = s.Attacker
	then.Seats[rules.A].Faction, then.Seats[rules.B].Faction = s.Factions[rules.A], s.Factions[rules.B]
	return sameOutcome(OutcomeOf(e, then, s.Answers), OutcomeOf(e, g, s.Answers)) &&
		slices.Equal(choicesAssumed(e.Form(then), s.Answers), choicesAssumed(e.Form(g), s.Answers))
}

// choicesAssumed lists the defaults of the choices that a sheet leaves open. Bare totals and forfeits
// rest on none.
func choicesAssumed(form rules.Form, answers rules.Answers) (defaults []string) {
	if hasTotals(answers) || answers[rules.FieldForfeit] != "" {
		return nil
	}
	for field := range form.Fields() {
		if len(field.Choices) > 0 && !field.Answered(answers) {
			defaults = append(defaults, field.Default)
		}
	}
	return defaults
}

// Submission returns the submission that has an id.
func (s *State) Submission(id int) (Submission, bool) {
	at, found := slices.BinarySearchFunc(s.Submissions, id, func(submission Submission, id int) int { return cmp.Compare(submission.ID, id) })
	if !found {
		return Submission{}, false
	}
	return s.Submissions[at], true
}

// SentFor lists all that was ever sent for a game, oldest first.
func (s *State) SentFor(e *tournament.Event, g tournament.Game) (sent []Submission) {
	meeting := MeetingOf(e, g)
	for _, submission := range s.Submissions {
		if submission.Meeting == meeting {
			sent = append(sent, submission)
		}
	}
	return sent
}

// LatestFrom returns the last word of one phone on a game, if it has sent any.
func (s *State) LatestFrom(e *tournament.Event, g tournament.Game, sender Sender) (Submission, bool) {
	for _, submission := range slices.Backward(s.SentFor(e, g)) {
		if sender != "" && submission.Sender == sender {
			return submission, true
		}
	}
	return Submission{}, false
}

// NextID returns an id that no submission has, and that the event has not set aside. It can know of
// more submissions than the hall does, after one backup was restored over an older one.
func (s *State) NextID(e *tournament.Event) int {
	id := 1
	if len(s.Submissions) > 0 {
		id += s.Submissions[len(s.Submissions)-1].ID
	}
	for e.Dismissed(id) {
		id++
	}
	return id
}
