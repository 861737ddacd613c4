package web

import (
	"mime"
	"net/http"
	"strconv"

	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// An army list is the one private thing that the organiser can make public. Public pages reach the entries
// through this file alone, and it asks Book.Shows before all else.

func listPath(home string, of tournament.PlayerID) string {
	return home + "/lists/" + strconv.Itoa(int(of))
}

// publicListPath returns where anybody can read a player's list, or nothing if they cannot.
func (v *visit) publicListPath(of tournament.PlayerID) string {
	if !v.server.desk.Snapshot().Entries.Shows(v.event, of, entries.Public) {
		return ""
	}
	return listPath("", of)
}

func (o *owner) listLinks() (links []ownLink) {
	for _, id := range entries.OpponentsOf(o.event, o.Player.ID) {
		if p := o.event.Player(id); o.snapshot.Entries.Shows(o.event, id, o.Player.ID) {
			links = append(links, ownLink{Title: o.say.Text(msg.Key("lists.of").Str("Name", p.Name)), Note: p.Army, Path: listPath(o.home, id)})
		}
	}
	return links
}

func (v *visit) publicList() error { return v.armyList(entries.Public) }

func (o *owner) list() error { return o.armyList(o.Player.ID) }

type listView struct {
	frame
	Details, Text, Back string
}

// armyList sets a text inside a page as text, and has a PDF saved and never shown under this address. A list
// that is secret is answered as one that does not exist.
func (v *visit) armyList(reader tournament.PlayerID) error {
	p, book := v.event.Player(tournament.PlayerID(number(v.PathValue("id")))), v.server.desk.Snapshot().Entries
	if !book.Shows(v.event, p.ID, reader) {
		return v.missing()
	}
	list, title := book.Of(p.ID).List, v.say.Text(msg.Key("lists.of").Str("Name", p.Name))
	content, err := v.server.desk.ListOf(v.Context(), p, list)
	if err != nil {
		return err
	}
	if !content.IsPDF {
		return show(v, http.StatusOK, "list", listView{v.frame("", title), view.Join(p.Army, view.UnlessZero(list.Points)), string(content.Bytes), v.back})
	}
	h := v.w.Header()
	h.Set("Content-Type", "application/pdf")
	h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": title + content.Ending()}))
	h.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	_, _ = v.w.Write(content.Bytes) // a phone that has gone cannot be told
	return nil
}
