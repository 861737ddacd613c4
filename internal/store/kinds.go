package store

import (
	"maps"
	"slices"

	"arbitro/rules"
	t "arbitro/tournament"
)

// eventKinds declares each kind of record of an event: its table, and its list. Loading, saving, undo
// and redo follow from that. A record whose fields are numbers, texts and flags is its own row.
var eventKinds = schema[t.State]{
	settingsKind(),
	converted("attachments", func(s *t.State) *[]t.Attachment { return &s.Attachments }, equal, rowOfAttachment, attachmentOfRow),
	plain("players", func(s *t.State) *[]t.Player { return &s.Players }),
	plain("table_names", func(s *t.State) *[]t.TableName { return &s.TableNames }),
	converted("setups", func(s *t.State) *[]t.Setup { return &s.Setups }, t.Setup.Equal, rowOfSetup, setupOfRow),
	plain("rounds", func(s *t.State) *[]t.Round { return &s.Rounds }),
	converted("games", func(s *t.State) *[]t.Game { return &s.Games }, t.Game.Equal, rowOfGame, gameOfRow),
	plain("byes", func(s *t.State) *[]t.Bye { return &s.Byes }),
	plain("leaves", func(s *t.State) *[]t.Leave { return &s.Leaves }),
	converted("aparts", func(s *t.State) *[]t.Apart { return &s.Aparts }, equal, rowOfApart, apartOfRow),
	plain("adjustments", func(s *t.State) *[]t.Adjustment { return &s.Adjustments }),
	plain("awards", func(s *t.State) *[]t.Award { return &s.Awards }),
	converted("playoffs", func(s *t.State) *[]t.Playoff { return &s.Playoffs }, samePlayoff, rowOfPlayoff, playoffOfRow),
	plain("people", func(s *t.State) *[]t.Person { return &s.People }),
	plain("game_dates", func(s *t.State) *[]t.GameDates { return &s.GameDates }),
	plain("dismissals", func(s *t.State) *[]t.Dismissal { return &s.Dismissals }),
	plain("fields", func(s *t.State) *[]t.Field { return &s.Fields }),
	plain("field_values", func(s *t.State) *[]t.FieldValue { return &s.FieldValues }),
	plain("teams", func(s *t.State) *[]t.Team { return &s.Teams }),
	plain("members", func(s *t.State) *[]t.Member { return &s.Members }),
	converted("matches", func(s *t.State) *[]t.TeamMatch { return &s.Matches }, t.TeamMatch.Equal, rowOfMatch, matchOfRow),
	plain("team_adjustments", func(s *t.State) *[]t.TeamAdjustment { return &s.TeamAdjustments }),
	plain("team_playoffs", func(s *t.State) *[]t.TeamPlayoff { return &s.TeamPlayoffs }),
}

// setting makes a record of one entry in State.Chosen.
type setting struct {
	Name, Value string
}

func (s setting) Key() t.Key { return t.Key{Name: s.Name} }

func settingsKind() kind[t.State] {
	return &mapping[t.State, t.Key, setting, setting]{
		table: tableOf[setting]("settings"), same: equal[setting], row: itself[setting], record: itselfRead[setting],
		get: func(s *t.State) (settings []setting) {
			for _, name := range slices.Sorted(maps.Keys(s.Chosen)) {
				settings = append(settings, setting{name, s.Chosen[name]})
			}
			return settings
		},
		set: func(s *t.State, settings []setting) {
			s.Chosen = rules.Values{}
			for _, setting := range settings {
				s.Chosen[setting.Name] = setting.Value
			}
		},
	}
}
