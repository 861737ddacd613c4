package store

import (
	"slices"

	"arbitro/rules"
	t "arbitro/tournament"
)

// The rows of the records that cannot be their own, since they hold a list or bytes.

type attachmentRow struct {
	Kind t.AttachmentKind
	Name string
	Data blob
}

func rowOfAttachment(a t.Attachment) attachmentRow {
	return attachmentRow{a.Kind, a.Name, blobOf(a.Data)}
}

func attachmentOfRow(r attachmentRow) (t.Attachment, error) {
	return t.Attachment{Kind: r.Kind, Name: r.Name, Data: r.Data.content}, nil
}

type setupRow struct {
	Round, Table    int
	Scenario        rules.ScenarioID
	Deployment      rules.Deployment
	Pieces          string
	Method, Redraws int
}

func rowOfSetup(s t.Setup) setupRow {
	return setupRow{s.Round, s.Table, s.Scenario, s.Deployment, writePieces(s.Pieces), s.Method, s.Redraws}
}

func setupOfRow(r setupRow) (t.Setup, error) {
	pieces, err := readPieces(r.Pieces)
	return t.Setup{
		Round: r.Round, Table: r.Table, Method: r.Method, Redraws: r.Redraws,
		Layout: rules.Layout{Scenario: r.Scenario, Deployment: r.Deployment, Pieces: pieces},
	}, err
}

type gameRow struct {
	Round, Table       int
	Scenario           rules.ScenarioID
	PlayerA, PlayerB   t.PlayerID
	FactionA, FactionB rules.Faction
	SideA, SideB       rules.Side
	Attacker           rules.Who
	Slot               int
	Notes, Answers     string
	Evidence           string
	Confirmed          bool
}

func rowOfGame(g t.Game) gameRow {
	a, b := g.Seats[rules.A], g.Seats[rules.B]
	return gameRow{
		Round: g.Round, Table: g.Table, Scenario: g.Scenario,
		PlayerA: a.Player, FactionA: a.Faction, SideA: a.Side,
		PlayerB: b.Player, FactionB: b.Faction, SideB: b.Side,
		Attacker: g.Attacker, Slot: g.Slot, Notes: writeWords(g.Notes), Answers: writeAnswers(g.Answers), Evidence: g.Evidence,
		Confirmed: g.Confirmed,
	}
}

func gameOfRow(r gameRow) (t.Game, error) {
	answers, err := readAnswers(r.Answers)
	return t.Game{
		Round: r.Round, Table: r.Table, Scenario: r.Scenario,
		Seats:    [2]t.Seating{{Player: r.PlayerA, Faction: r.FactionA, Side: r.SideA}, {Player: r.PlayerB, Faction: r.FactionB, Side: r.SideB}},
		Attacker: r.Attacker, Slot: r.Slot, Notes: readWords[t.Note](r.Notes), Answers: answers, Evidence: r.Evidence,
		Confirmed: r.Confirmed,
	}, err
}

type apartRow struct {
	PlayerA, PlayerB t.PlayerID
}

func rowOfApart(a t.Apart) apartRow { return apartRow{a[0], a[1]} }

func apartOfRow(r apartRow) (t.Apart, error) { return t.Apart{r.PlayerA, r.PlayerB}, nil }

type playoffRow struct {
	ID, Round int
	Players   string
}

func samePlayoff(p, q t.Playoff) bool { return p.Round == q.Round && slices.Equal(p.Order, q.Order) }

func rowOfPlayoff(p t.Playoff) playoffRow { return playoffRow{p.ID, p.Round, writeIDs(p.Order)} }

func playoffOfRow(r playoffRow) (t.Playoff, error) {
	order, err := readIDs(r.Players)
	return t.Playoff{ID: r.ID, Round: r.Round, Order: order}, err
}
