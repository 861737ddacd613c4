package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// A phone remembers its player by name, which is good at the next event too. It has their id as well,
// which is good only at this one, and outlasts a change of name.
const (
	meCookie = "arbitro_me"
	idCookie = "arbitro_player"
)

// directory is the players in order of name.
type directory []entry

type entry struct {
	Name, Details string
	key           search.Key
}

func newDirectory(r *view.Presenter) directory {
	players := slices.SortedFunc(slices.Values(r.Event().Players()), func(a, b tournament.Player) int { return r.CompareNames(a.ID, b.ID) })
	d := make(directory, len(players))
	for i, p := range players {
		d[i] = entry{p.Name, view.Join(r.Event().Teams().Of(p.ID).Name, p.Club), search.KeyOf(p.Name)}
	}
	return d
}

func (d directory) search(query string) []entry {
	return search.Filter(d, query, func(e entry) search.Key { return e.key })
}

func (v *visit) me() tournament.PlayerID {
	id := v.idOf(cookie(v.Request, meCookie))
	if known, here := strings.CutPrefix(cookie(v.Request, idCookie), v.identity+"."); here {
		id = cmp.Or(v.event.Player(tournament.PlayerID(number(known))).ID, id)
	}
	if id != 0 {
		v.rememberPlayer(id)
	}
	return id
}

func (v *visit) rememberPlayer(id tournament.PlayerID) {
	for name, value := range map[string]string{meCookie: v.event.Player(id).Name, idCookie: fmt.Sprintf("%s.%d", v.identity, id)} {
		if cookie(v.Request, name) != value {
			setCookie(v.w, name, value)
		}
	}
}

func (v *visit) idOf(name string) tournament.PlayerID {
	for _, p := range v.event.Players() {
		if p.Name == name {
			return p.ID
		}
	}
	return 0
}

func (v *visit) home() error {
	if id := v.me(); id != 0 {
		return v.showPlayer(id, true)
	}
	return v.find()
}

type findView struct {
	frame
	Query string
	Found []entry
	More  int // how many more match
}

func (v *visit) find() error {
	const most = 40
	query := v.URL.Query().Get("q")
	model := func() findView {
		found := v.names().search(query)
		shown := min(len(found), most)
		return findView{v.frame("me", v.say.Key("web.find")), query, found[:shown], len(found) - shown}
	}
	if query == "" {
		return showShared(v, "find", "", func() (findView, error) { return model(), nil })
	}
	return show(v, http.StatusOK, "find", model())
}

func (v *visit) remember() error {
	if id := v.idOf(v.PostFormValue("name")); id != 0 {
		v.rememberPlayer(id)
		return v.redirect("/")
	}
	return v.redirect("/find")
}
