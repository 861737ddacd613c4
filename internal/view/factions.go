package view

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// FactionRecord is how some games with one faction went.
type FactionRecord struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

// String writes the wins out of the games, as "2/3".
func (f FactionRecord) String() string {
	if f.Games == 0 {
		return "–"
	}
	return strconv.Itoa(f.Wins) + "/" + strconv.Itoa(f.Games)
}

// FactionColumn describes a faction's column in the standings, and adds it up.
type FactionColumn struct {
	ID rules.Faction `json:"id"`
	FactionRecord

	Name string `json:"-"`
	Help string `json:"-"` // what the column shows, and its total
}

// byFaction splits a player's games by the faction played, if the game asks for that.
func (r *Presenter) byFaction(row tournament.Standing) map[rules.Faction]FactionRecord {
	if !r.event.Game().WinsByFaction {
		return nil
	}
	records := map[rules.Faction]FactionRecord{}
	for _, faction := range r.event.Game().Factions {
		var record FactionRecord
		for _, line := range row.Lines {
			if line.Met() && line.Faction == faction {
				record.Games++
				if line.Verdict == tournament.Win {
					record.Wins++
				}
			}
		}
		records[faction] = record
	}
	return records
}

func (r *Presenter) factionColumns(rows []Standing) (columns []FactionColumn) {
	if !r.event.Game().WinsByFaction {
		return nil
	}
	for _, faction := range r.event.Game().Factions {
		column := FactionColumn{ID: faction, Name: r.FactionName(faction)}
		for _, row := range rows {
			column.Games += row.ByFaction[faction].Games
			column.Wins += row.ByFaction[faction].Wins
		}
		column.Help = r.say.Text(msg.Key("report.as_faction").Str("Faction", column.Name).Int("Wins", column.Wins).Int("Games", column.Games))
		columns = append(columns, column)
	}
	return columns
}

// FactionWins sums up the factions' columns in a line: "Axis 7 wins · Allies 9 wins". It is empty without them.
func (r *Presenter) FactionWins(s Standings) string {
	var parts []string
	for _, column := range s.Factions {
		parts = append(parts, r.say.Text(msg.Key("report.faction_wins").Str("Faction", column.Name).Count(column.Wins)))
	}
	return Join(parts...)
}
