package web

import (
	"net/http"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// owner is a visit by a player who holds their own link.
type owner struct {
	*visit
	Player tournament.Player
	home   string     // the path of their own page, under which its other pages and forms are
	desk   *desk.Desk // which logs changes under the player's name
}

func withOwner(serve func(*owner) error) func(*visit) error {
	return func(v *visit) error {
		p, err := unlockAfresh(v, func(s *desk.Snapshot, secret string) (tournament.Player, error) {
			return s.Hall.PlayerFor(s.Event, hall.OwnPage, secret)
		})
		if err != nil {
			return err
		}
		v.back = v.snapshot.Hall.PassPath(hall.Pass{Purpose: hall.OwnPage, Player: p.ID})
		v.backLabel = msg.Key("web.back")
		return serve(&owner{v, p, v.back, v.server.desk.As(desk.Phone, p.Name)})
	}
}

// ownLink leads from a player's own page to something else that they can do.
type ownLink struct {
	Title, Note, Path string
}

// links lists all that the own page leads to. Each of its sources may have nothing for this player.
func (o *owner) links() (links []ownLink) {
	for _, source := range []func() []ownLink{
		o.leagueLinks,
		o.gameLinks,
		o.captainLinks,
		o.voteLinks,
		o.listLinks,
	} {
		links = append(links, source()...)
	}
	return links
}

func (o *owner) gameLinks() []ownLink {
	return []ownLink{{Title: o.say.Text(o.event.Worded(msg.Key("web.own.games"))), Note: o.say.Key("web.own.games.note"), Path: "/"}}
}

type ownView struct {
	frame
	Player tournament.Player
	Home   string
	Links  []ownLink
	Entry  ownEntry
}

func (o *owner) view() ownView {
	return ownView{frame: o.privateFrame(o.Player.Name, everything), Player: o.Player, Home: o.home, Links: o.links(), Entry: o.entry()}
}

// page also tells the phone whose it is, so that the public pages open at this player's table.
func (o *owner) page() error {
	if o.event.Player(o.Player.ID).ID != 0 { // the public edition may be an instant behind
		o.rememberPlayer(o.Player.ID)
	}
	return show(o.visit, http.StatusOK, "own", o.view())
}
