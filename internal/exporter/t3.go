package exporter

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// writeT3 writes the places of the players who came from T3, and names any others.
func writeT3(w io.Writer, r *view.Presenter) (warnings []msg.Text, err error) {
	standings, err := r.Standings(0)
	if err != nil {
		return nil, err
	}
	var eventID string
	var lines, strangers []string
	for _, s := range standings.Rows {
		p, ok := listfile.ParseT3Ref(r.Event().Player(s.ID).Ref)
		if !ok || p.Event != cmp.Or(eventID, p.Event) {
			strangers = append(strangers, s.Player)
			continue
		}
		eventID = p.Event
		// The place, the total, the points and the difference; then list, painting, quiz, fair play and other.
		lines = append(lines, fmt.Sprintf("%s||%d||%d||%d||%d||0||0||0||0||0", p.Fields(), s.Place, s.Points, s.Points, s.VPFor-s.VPAgainst))
	}
	if len(lines) == 0 {
		return nil, msg.Conflict(msg.Key("t3.nobody"))
	}
	if len(strangers) > 0 {
		warnings = append(warnings, msg.Key("t3.strangers").With("Names", msg.Few(strangers, msg.Raw)))
	}
	if !standings.Final {
		warnings = append(warnings, msg.Key("t3.unfinished"))
	}
	top := []string{"#GoePP-Exportdatei, v1.3.3 Export vom " + time.Now().Format("02.01.2006"), "#TID-" + eventID}
	var file strings.Builder
	for _, line := range append(top, lines...) {
		file.WriteString(oneLine.Replace(line) + listfile.T3End + "\r\n")
	}
	_, err = io.WriteString(w, inT3Encoding(file.String()))
	return warnings, err
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

// inT3Encoding returns text in Latin-1, with what Windows adds to that. Names which do not fit can only
// have come as Unicode, and so go back as UTF-8.
func inT3Encoding(text string) string {
	if western, err := charmap.Windows1252.NewEncoder().String(text); err == nil {
		return western
	}
	return text
}
