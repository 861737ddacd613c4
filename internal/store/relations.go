package store

import (
	"maps"
	"slices"

	"arbitro/rules"
	t "arbitro/tournament"
)

// relations maps each list of a State to its table. A new kind of record is added here and in a
// migration; saving, undo and redo then work for it.
var relations = []relation{
	&mapping[setting, settingRow]{
		table: "settings", get: settingsOf, set: setSettings, same: equal[setting],
		row:    func(s setting) settingRow { return settingRow(s) },
		record: func(r settingRow) (setting, error) { return setting(r), nil },
	},
	list("attachments", func(s *t.State) *[]t.Attachment { return &s.Attachments }, equal,
		func(a t.Attachment) attachmentRow { return attachmentRow{string(a.Kind), a.Name, []byte(a.Data)} },
		func(r attachmentRow) (t.Attachment, error) {
			return t.Attachment{Kind: t.AttachmentKind(r.Kind), Name: r.Name, Data: string(r.Data)}, nil
		}),
	list("players", func(s *t.State) *[]t.Player { return &s.Players }, equal, rowOfPlayer, playerOfRow),
	list("table_names", func(s *t.State) *[]t.TableName { return &s.TableNames }, equal,
		func(n t.TableName) tableNameRow { return tableNameRow{n.Table, n.Name} },
		func(r tableNameRow) (t.TableName, error) { return t.TableName{Table: r.TableNo, Name: r.Name}, nil }),
	list("setups", func(s *t.State) *[]t.Setup { return &s.Setups }, t.Setup.Equal, rowOfSetup, setupOfRow),
	list("rounds", func(s *t.State) *[]t.Round { return &s.Rounds }, equal,
		func(r t.Round) roundRow { return roundRow{r.Number, string(r.Stage), r.Method, r.Redraws} },
		func(r roundRow) (t.Round, error) {
			return t.Round{Number: r.Number, Stage: t.Stage(r.Stage), Method: r.Method, Redraws: r.Redraws}, nil
		}),
	list("games", func(s *t.State) *[]t.Game { return &s.Games }, t.Game.Equal, rowOfGame, gameOfRow),
	list("byes", func(s *t.State) *[]t.Bye { return &s.Byes }, equal,
		func(b t.Bye) byeRow { return byeRow{b.Round, int(b.Player), b.Awarded} },
		func(r byeRow) (t.Bye, error) {
			return t.Bye{Round: r.Round, Player: t.PlayerID(r.Player), Awarded: r.Awarded}, nil
		}),
	list("leaves", func(s *t.State) *[]t.Leave { return &s.Leaves }, equal,
		func(l t.Leave) leaveRow { return leaveRow{l.Round, int(l.Player), l.Bye} },
		func(r leaveRow) (t.Leave, error) {
			return t.Leave{Round: r.Round, Player: t.PlayerID(r.Player), Bye: r.Bye}, nil
		}),
	list("aparts", func(s *t.State) *[]t.Apart { return &s.Aparts }, equal,
		func(a t.Apart) apartRow { return apartRow{int(a[0]), int(a[1])} },
		func(r apartRow) (t.Apart, error) { return t.Apart{t.PlayerID(r.PlayerA), t.PlayerID(r.PlayerB)}, nil }),
	list("adjustments", func(s *t.State) *[]t.Adjustment { return &s.Adjustments }, equal,
		func(a t.Adjustment) adjustmentRow { return adjustmentRow{a.ID, int(a.Player), a.Points, a.Reason} },
		func(r adjustmentRow) (t.Adjustment, error) {
			return t.Adjustment{ID: r.ID, Player: t.PlayerID(r.Player), Points: r.Points, Reason: r.Reason}, nil
		}),
	list("awards", func(s *t.State) *[]t.Award { return &s.Awards }, equal,
		func(a t.Award) awardRow { return awardRow{a.Title, int(a.Player)} },
		func(r awardRow) (t.Award, error) { return t.Award{Title: r.Title, Player: t.PlayerID(r.Player)}, nil }),
	list("playoffs", func(s *t.State) *[]t.Playoff { return &s.Playoffs },
		func(p, q t.Playoff) bool { return p.Round == q.Round && slices.Equal(p.Order, q.Order) },
		func(p t.Playoff) playoffRow { return playoffRow{p.ID, p.Round, writeIDs(p.Order)} },
		func(r playoffRow) (t.Playoff, error) {
			order, err := readIDs(r.Players)
			return t.Playoff{ID: r.ID, Round: r.Round, Order: order}, err
		}),
}

func equal[V comparable](a, b V) bool { return a == b }

// setting makes a record of one entry in State.Chosen.
type setting struct {
	Name, Value string
}

func (s setting) Key() t.Key { return t.Key{Name: s.Name} }

func settingsOf(s *t.State) []setting {
	var settings []setting
	for _, name := range slices.Sorted(maps.Keys(s.Chosen)) {
		settings = append(settings, setting{name, s.Chosen[name]})
	}
	return settings
}

func setSettings(s *t.State, settings []setting) {
	s.Chosen = rules.Values{}
	for _, setting := range settings {
		s.Chosen[setting.Name] = setting.Value
	}
}

func rowOfPlayer(p t.Player) playerRow {
	return playerRow{
		ID: int(p.ID), Name: p.Name, Club: p.Club, Faction: string(p.Faction), Units: p.Units, Pin: p.Pin,
		StandIn: p.StandIn, Ref: p.Ref, Dropped: p.Dropped, CheckedIn: p.CheckedIn, Slot: p.Slot, CutSeed: p.CutSeed,
	}
}

func playerOfRow(r playerRow) (t.Player, error) {
	return t.Player{
		ID: t.PlayerID(r.ID), Dropped: r.Dropped, CheckedIn: r.CheckedIn, Slot: r.Slot, CutSeed: r.CutSeed,
		Profile: t.Profile{
			Name: r.Name, Club: r.Club, Faction: rules.Faction(r.Faction), Units: r.Units, Pin: r.Pin, StandIn: r.StandIn, Ref: r.Ref,
		},
	}, nil
}

func rowOfSetup(s t.Setup) setupRow {
	return setupRow{s.Round, s.Table, string(s.Scenario), string(s.Deployment), writePieces(s.Pieces), s.Method, s.Redraws}
}

func setupOfRow(r setupRow) (t.Setup, error) {
	pieces, err := readPieces(r.Pieces)
	return t.Setup{
		Round: r.Round, Table: r.TableNo, Method: r.Method, Redraws: r.Redraws,
		Layout: rules.Layout{Scenario: rules.ScenarioID(r.Scenario), Deployment: rules.Deployment(r.Deployment), Pieces: pieces},
	}, err
}

func rowOfGame(g t.Game) gameRow {
	a, b := g.Seats[rules.A], g.Seats[rules.B]
	return gameRow{
		Round: g.Round, TableNo: g.Table, Scenario: string(g.Scenario),
		PlayerA: int(a.Player), FactionA: string(a.Faction), SideA: string(a.Side),
		PlayerB: int(b.Player), FactionB: string(b.Faction), SideB: string(b.Side),
		Attacker: string(g.Attacker), Slot: g.Slot, Notes: writeWords(g.Notes), Answers: writeAnswers(g.Answers), Evidence: g.Evidence,
	}
}

func gameOfRow(r gameRow) (t.Game, error) {
	answers, err := readAnswers(r.Answers)
	return t.Game{
		Round: r.Round, Table: r.TableNo, Scenario: rules.ScenarioID(r.Scenario),
		Seats: [2]t.Seating{
			{Player: t.PlayerID(r.PlayerA), Faction: rules.Faction(r.FactionA), Side: rules.Side(r.SideA)},
			{Player: t.PlayerID(r.PlayerB), Faction: rules.Faction(r.FactionB), Side: rules.Side(r.SideB)},
		},
		Attacker: rules.Who(r.Attacker), Slot: r.Slot, Notes: readWords[t.Note](r.Notes), Answers: answers, Evidence: r.Evidence,
	}, err
}
