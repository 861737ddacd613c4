package doorpaper

import (
	"arbitro/internal/door"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// A badge is two cards of the usual 85 by 54 mm side by side, to be folded between them. The code is on the
// back, since whoever scans it can act as the player.
const cardWidth, cardHeight, cardMargin = 85.0, 54.0, 5.0

func (j job) badges() error {
	lines := j.expected()
	if len(lines) == 0 {
		return msg.Conflict(msg.Key("paper.needs_players"))
	}
	if j.Hall.Address == "" {
		j.Warn(msg.Key("badges.no_address"))
	}
	const margin = 10
	perPage := int((j.Page.H - 2*margin) / cardHeight)
	left, top := (j.Page.W-2*cardWidth)/2, (j.Page.H-float64(perPage)*cardHeight)/2
	for i, line := range lines {
		if i%perPage == 0 {
			j.AddPage()
		}
		front := paper.Box{X: left, Y: top + float64(i%perPage)*cardHeight, W: cardWidth, H: cardHeight}
		back := paper.Box{X: front.Right(), Y: front.Y, W: cardWidth, H: cardHeight}
		j.Rect(front, 0, paper.Pen(paper.Light, paper.Hairline))
		j.Rect(back, 0, paper.Pen(paper.Light, paper.Hairline))
		j.badgeFront(line, front.Inset(cardMargin))
		if err := j.badgeBack(line, back.Inset(cardMargin)); err != nil {
			return err
		}
	}
	return nil
}

func (j job) badgeFront(line door.Line, in paper.Box) {
	const head, foot = 8.0, 8.0
	logo := j.DrawLogo(paper.Box{X: in.X, Y: in.Y, W: in.W / 3, H: head}, 0)
	j.Label(j.Event.Settings().Name, paper.SmallType.Strong().Muted().Right(), paper.Box{X: in.X + logo + 2, Y: in.Y, W: in.W - logo - 2, H: head})
	j.Label(line.Name, paper.TitleType.Centred(), paper.Box{X: in.X, Y: in.Y + head, W: in.W, H: in.H - head - foot})
	j.Label(view.Join(line.Club, line.Army), paper.BodyType.Centred(), paper.Box{X: in.X, Y: in.Bottom() - foot, W: in.W, H: foot})
}

func (j job) badgeBack(line door.Line, in paper.Box) error {
	if j.Hall.Address == "" {
		j.badgeFront(line, in)
		return nil
	}
	code, err := paper.EncodeQR(j.Hall.Address + j.Hall.PassPath(hall.Pass{Purpose: hall.OwnPage, Player: line.ID}))
	if err != nil {
		return err
	}
	const side, gap = 32.0, 4.0
	j.DrawQR(code, paper.Box{X: in.X, Y: in.Y + (in.H-side)/2, W: side, H: side})
	words := paper.Box{X: in.X + side + gap, Y: in.Y, W: in.W - side - gap, H: in.H}
	j.PutMidway(paper.Stack{
		j.Squeeze(line.Name, paper.BodyType.Strong(), words.W, in.H/3),
		j.Squeeze(j.Say.Key("badges.scan"), paper.SmallType, words.W, 2*in.H/3),
	}, words)
	return nil
}
