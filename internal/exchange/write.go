package exchange

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"arbitro/internal/report"
)

// WriteStandings writes the standings after a round as CSV.
func WriteStandings(w io.Writer, r *report.Reporter, round int) error {
	standings, err := r.Standings(round)
	if err != nil {
		return err
	}
	rows := [][]string{{"place", "player", "points"}}
	for _, s := range standings.Rows {
		if strings.ContainsAny(s.Player[:1], "=+-@") {
			s.Player = "'" + s.Player
		}
		rows = append(rows, []string{strconv.Itoa(s.Place), s.Player, strconv.Itoa(s.Points)})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
