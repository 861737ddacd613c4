// Package pdf prints an event's documents. It knows no game by name: what it prints comes from the
// game's rules and from the reports that the window and the command line show too.
package pdf

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// Document names something that can be printed.
type Document string

// The documents.
const (
	Pairings    Document = "pairings"
	Scenarios   Document = "scenarios"
	ScoreSheets Document = "score-sheets"
	Standings   Document = "standings"
	Final       Document = "final"
	TablePlans  Document = "table-plans"
	Reference   Document = "reference"
	RoundPack   Document = "round-pack"
	Bracket     Document = "bracket"
	Clubs       Document = "clubs"
)

// Documents lists the documents that make sense for an event, in the order in which they are offered.
func Documents(e *tournament.Event) []Document {
	all := []Document{RoundPack, Pairings, Scenarios, ScoreSheets, MatchSheets, CaptainCards, TeamStandings, TeamCross, Standings, CrossTable, Clubs, Bracket, Final, Certificates, Timetable, TablePlans, Reference}
	return slices.DeleteFunc(all, func(d Document) bool { return !d.suits(e) || !d.suitsTheFormat(e) })
}

func (d Document) suits(e *tournament.Event) bool {
	switch d {
	case Scenarios:
		return len(rules.ScenariosOf(e.Rules())) > 0
	case TablePlans:
		_, ok := e.Rules().(rules.Terrain)
		return ok
	case Reference:
		_, ok := e.Rules().(rules.Documented)
		return ok
	case Clubs:
		return hasRanking(e, view.ClubRanking)
	case MatchSheets, TeamStandings:
		return e.Teams().Size() > 0
	case TeamCross:
		return hasRanking(e, view.TeamCross)
	case CaptainCards:
		return e.Teams().HaveCaptainsChoose()
	case Timetable:
		return e.Settings().Values["timetable"] != ""
	case Certificates:
		return e.Over()
	case Bracket:
		return e.Settings().Cut > 0 || e.CutSize() > 0
	default:
		return true
	}
}

// Name returns what the document is called.
func (d Document) Name() msg.Text { return msg.Key("document." + string(d)) }

// Audience returns one line on who the document is for and what it holds.
func (d Document) Audience() msg.Text { return msg.Key("document." + string(d) + ".audience") }

// Ready returns nil if the document can be printed, and otherwise says why not. Blank score sheets
// can be printed at any time.
func (d Document) Ready(e *tournament.Event) error {
	if d == Certificates && !e.Over() {
		return msg.Conflict(msg.Key("paper.needs_end"))
	}
	if offered := Documents(e); !slices.Contains(offered, d) {
		return msg.NotFound(msg.Key("paper.unknown").Str("Value", string(d)).With("Choices", msg.AnyOf(offered)))
	}
	switch league, inLeague := e.League(); {
	case d == ScoreSheets && inLeague && !slices.ContainsFunc(e.State().Games, league.Awaits):
		return msg.Conflict(msg.Key("league.none_awaited"))
	case e.LastRound() == 0 && slices.Contains([]Document{Pairings, ScoreSheets, MatchSheets, RoundPack, Final}, d):
		return msg.Conflict(msg.Key("paper.needs_round"))
	case d == Standings && len(e.Players()) == 0:
		return msg.Conflict(msg.Key("paper.needs_players"))
	case (d == Scenarios || d == TablePlans) && e.TableCount() == 0:
		return msg.Conflict(msg.Key("paper.needs_tables"))
	case d == Bracket && e.CutSize() == 0:
		return msg.Conflict(msg.Key("paper.needs_cut"))
	}
	return nil
}
