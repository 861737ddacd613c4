package pdf

import (
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/tournament"
)

// SavePoster prints a page for the wall with the QR code of the hall's address, as Save prints the
// other documents. Of the options it reads the language and the paper.
func SavePoster(path string, e *tournament.Event, address string, o Options) (warnings []msg.Text, err error) {
	return paper.Save(path, func() (*paper.Document, error) { return ComposePoster(e, address, o) })
}

// ComposePoster lays out the page that SavePoster prints.
func ComposePoster(e *tournament.Event, address string, o Options) (*paper.Document, error) {
	if address == "" {
		return nil, msg.Conflict(msg.Key("poster.needs_address"))
	}
	code, err := paper.EncodeQR(address)
	if err != nil {
		return nil, err
	}
	j, err := newJob(e, o)
	if err != nil {
		return nil, err
	}
	b := j.book
	b.NewPage()
	// band returns the room between two shares of the height.
	band := func(from, to float64) paper.Box {
		return paper.Box{X: b.Body.X, Y: b.Body.Y + from*b.Body.H, W: b.Body.W, H: (to - from) * b.Body.H}
	}
	b.Label(b.Say.Key("poster.title"), paper.DisplayType.Sized(40).Centred(), band(0.02, 0.11))
	b.Label(b.Say.Key("poster.lead"), paper.LeadType.Sized(17).Centred(), band(0.11, 0.17))
	square := band(0.17, 0.70)
	b.DrawQR(code, paper.Box{X: square.X + (square.W-square.H)/2, Y: square.Y, W: square.H, H: square.H})
	b.Label(address, paper.TitleType.Sized(26).Centred(), band(0.70, 0.77))
	b.Rule(b.Body.X+b.Body.W/4, band(0.79, 0.79).Y, b.Body.W/2, paper.Pen(paper.Black, paper.Hairline))
	for i, step := range []string{"poster.join", "poster.scan", "poster.report"} {
		top := 0.81 + 0.055*float64(i)
		b.Label(b.Say.Key(step), paper.LeadType.Sized(15).Centred(), band(top, top+0.055))
	}
	return b.Close(msg.Key("poster.name")), nil
}
