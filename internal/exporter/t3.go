package exporter

import (
	"cmp"
	"fmt"
	"io"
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
	var file []byte
	for _, line := range append([]string{"#GoePP-Exportdatei, v1.3.3 Export vom " + time.Now().Format("02.01.2006"), "#TID-" + eventID}, lines...) {
		file = append(appendLatin1(file, line), listfile.T3End+"\r\n"...)
	}
	_, err = w.Write(file)
	return warnings, err
}

func appendLatin1(file []byte, text string) []byte {
	for _, r := range text {
		b, ok := charmap.ISO8859_1.EncodeRune(r)
		if !ok || r < ' ' {
			b = '?'
		}
		file = append(file, b)
	}
	return file
}
