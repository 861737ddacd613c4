package pdf

import (
	"io"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// SavePoster prints a page for the wall with the QR code of the hall's address, as Save prints the
// other documents. Of the options it reads the language and the paper.
func SavePoster(path string, e *tournament.Event, address string, o Options) (warnings []msg.Text, err error) {
	return save(path, func(w io.Writer) ([]msg.Text, error) { return writePoster(w, e, address, o) })
}

func writePoster(w io.Writer, e *tournament.Event, address string, o Options) ([]msg.Text, error) {
	if address == "" {
		return nil, msg.Conflict(msg.Key("poster.needs_address"))
	}
	code, err := encodeLink(address)
	if err != nil {
		return nil, err
	}
	j, err := newJob(e, o)
	if err != nil {
		return nil, err
	}
	b := j.book
	b.newPage()
	// band returns the room between two shares of the height.
	band := func(from, to float64) box {
		return box{b.body.x, b.body.y + from*b.body.h, b.body.w, (to - from) * b.body.h}
	}
	b.label(b.say.Key("poster.title"), displayType.sized(40).centred(), band(0.02, 0.11))
	b.label(b.say.Key("poster.lead"), leadType.sized(17).centred(), band(0.11, 0.17))
	square := band(0.22, 0.66)
	b.qrCode(code, box{square.x + (square.w-square.h)/2, square.y, square.h, square.h})
	b.label(address, titleType.sized(26).centred(), band(0.70, 0.77))
	b.rule(b.body.x+b.body.w/4, band(0.79, 0.79).y, b.body.w/2, pen(black, hairline))
	for i, step := range []string{"poster.join", "poster.scan", "poster.report"} {
		top := 0.81 + 0.055*float64(i)
		b.label(b.say.Key(step), leadType.sized(15).centred(), band(top, top+0.055))
	}
	return b.finish(w, msg.Key("poster.name"))
}
