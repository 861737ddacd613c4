package season

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Results is all that a season takes from an event or a table.
type Results struct {
	Source
	Players, Rounds int
	Entrants        []Entrant
	Games           []Game // whose players count the entrants from 1
	Factions        []Faction
}

// Entrant is one person's result, and what may show who they are. Those details are never kept.
type Entrant struct {
	Result
	Account string // their id at a sign-up site
	Mail    string
}

// TableResults returns the results of an event run elsewhere, of which only the places are known.
func TableResults(entrants []Entrant) Results {
	r := Results{Entrants: entrants, Players: len(entrants)}
	for _, e := range entrants {
		r.Players = max(r.Players, e.Place)
	}
	return r
}

// digest hides a private detail. It is keyed, so it means nothing in any other season.
func (s *Season) digest(detail string) string {
	const kept = 8 // bytes
	detail = strings.ToLower(strings.TrimSpace(detail))
	if detail == "" {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(s.state.Secret))
	mac.Write([]byte(detail))
	return hex.EncodeToString(mac.Sum(nil)[:kept])
}

// recordsOf returns results as an event's records, with nobody yet behind the placings.
func (s *Season) recordsOf(id EventID, r Results) ([]Placing, []Game) {
	placings := make([]Placing, len(r.Entrants))
	for i, e := range r.Entrants {
		placings[i] = Placing{Event: id, Number: i + 1, Result: e.Result, AccountDigest: s.digest(e.Account), MailDigest: s.digest(e.Mail)}
	}
	games := slices.Clone(r.Games)
	for i := range games {
		games[i].Event, games[i].Number = id, i+1
	}
	return placings, games
}

// Freshness says how an event's file compares with the season's copy.
type Freshness string

// The degrees of freshness.
const (
	Current    Freshness = "current"
	Changed    Freshness = "changed"
	Missing    Freshness = "missing"
	Unreadable Freshness = "unreadable"
)

// Differs reports whether results say anything else than the season's copy of an event. Private details
// do not count, since an event may have been told to forget them.
func (s *Season) Differs(e Event, r Results) bool {
	sameResult := func(p Placing, entrant Entrant) bool { return p.Result == entrant.Result }
	sameGame := func(kept, g Game) bool {
		g.Event, g.Number = kept.Event, kept.Number
		return kept == g
	}
	return e.SourceName != r.SourceName || e.SourceDate != r.SourceDate || e.Unfinished != r.Unfinished ||
		!e.IsTable() && (e.Players != r.Players || e.Rounds != r.Rounds) ||
		!slices.EqualFunc(run(s.state.Placings, e.ID), r.Entrants, sameResult) ||
		!slices.EqualFunc(run(s.state.Games, e.ID), r.Games, sameGame)
}

// Counted returns the event that some results are of, if the season has it under whatever name. A table
// is known only by what it says, so the same one on another date is another event.
func (s *Season) Counted(r Results, date string) (Event, bool) {
	for _, e := range s.state.Events {
		otherDay := date != "" && e.Date != "" && date != e.Date
		if e.isSameEvent(r.Source) || e.IsTable() && r.IsTable() && !otherDay && !s.Differs(e, r) {
			return e, true
		}
	}
	return Event{}, false
}

// CanBe reports whether another source may be a later version of this one. Any table may be another's.
func (s Source) CanBe(other Source) bool {
	return s.IsTable() && other.IsTable() || s.isSameEvent(other)
}

// isSameEvent reports whether two sources are one event's file, or copies of it. Game and seed would
// settle that if no seed were ever chosen by hand. Where one was, the events were made at different
// times, or by a script that gave each its own name and date.
func (s Source) isSameEvent(other Source) bool {
	if s.IsTable() || s.Origin != other.Origin {
		return false
	}
	const longestByHand = 12 // digits
	seed := s.Origin[strings.LastIndexByte(s.Origin, ' ')+1:]
	madeTogether := s.Created == other.Created || s.Created == "" || other.Created == ""
	return len(seed) > longestByHand || madeTogether && (s.SourceName == other.SourceName || s.SourceDate == other.SourceDate)
}

func (r Results) check() error {
	if !slices.ContainsFunc(r.Entrants, func(e Entrant) bool { return e.Place > 0 }) || !r.IsTable() && r.Rounds == 0 {
		return msg.Invalid(msg.Key("season.nothing_played"))
	}
	if r.Players > tournament.MaxPlayers {
		return msg.Invalid(msg.Key("player.limit").Int("Limit", tournament.MaxPlayers))
	}
	return nil
}
