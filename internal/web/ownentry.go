package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// ownEntry is what a player is shown of their own entry: their list, and their wish to drop.
type ownEntry struct {
	Standing string // why they are not playing, if they are not

	State, Remark, Over string
	ListPath            string // empty while there is nothing to look at
	Wanted              bool   // the event asks for a list, and this player's is still to come
	Closed              string // why no other can be handed in
	Limits, TooLarge    string
	MostBytes           int

	Text, Points, Problem string // as typed, and why it was refused

	CanDrop, AsksToDrop bool
}

func (o *owner) entry() ownEntry {
	event, book := o.snapshot.Event, o.snapshot.Entries
	entry := book.Of(o.Player.ID)
	list, limit := entry.List, event.Settings().Entry.ListPoints
	own := ownEntry{
		Remark: list.Remark, Points: view.UnlessZero(list.Points),
		Wanted:   list.State == entries.SentBack || list.State == entries.Missing && limit > 0,
		Limits:   o.say.Text(msg.Key("web.own.limits").Int("Megabytes", entries.MaxPDF/1_000_000)),
		TooLarge: o.say.Error(entries.TooLarge()), MostBytes: entries.MaxPDF,
		CanDrop: !o.Player.Dropped && !o.Player.Disqualified && !o.event.Over(), AsksToDrop: entry.AsksToDrop,
	}
	if list.State != entries.Missing || own.Wanted {
		own.State = view.Join(o.say.Text(list.State.Name()), view.UnlessZero(list.Points))
	}
	if turn, waits := event.Queue().Turns()[o.Player.ID]; waits {
		own.Standing = o.say.Text(msg.Key("waiting.turn").Int("Turn", turn))
	}
	if o.Player.Dropped {
		own.Standing = o.say.Key("status.dropped")
	}
	if list.HasContent() {
		own.ListPath = listPath(o.home, o.Player.ID)
	}
	if list.IsOver(event) {
		own.Over = o.say.Text(msg.Key("web.own.over").Int("Limit", limit))
	}
	if err := book.CheckOpenTo(o.Player.ID); err != nil {
		own.Closed = o.say.Error(err)
	}
	return own
}

// handIn takes a list. One that is refused comes back in its form, with the reason.
func (o *owner) handIn() error {
	content, err := o.sentList()
	if err == nil {
		err = o.change(func(ctx context.Context) (desk.Receipt, error) {
			return o.desk.HandIn(ctx, o.Player, content, o.PostFormValue("points"))
		})
	}
	if err == nil {
		return o.redirect(o.home)
	}
	status, why := explain(err)
	model := o.view()
	model.Version, model.Other = "", nil
	model.Entry.Text, model.Entry.Points, model.Entry.Problem = o.PostFormValue("text"), o.PostFormValue("points"), o.say.Text(why)
	return show(o.visit, status, "own", model)
}

// mostUploadBytes leaves room for a PDF at its limit, and the rest of its form.
const mostUploadBytes = entries.MaxPDF + mostBodyBytes

// isUpload reports whether a request may be that large. Its body is read only once its secret has been checked.
func isUpload(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, "/me/") && strings.HasSuffix(r.URL.Path, "/list") && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/")
}

func (o *owner) sentList() (entries.Content, error) {
	err := o.ParseMultipartForm(mostUploadBytes) // all in memory, so that no list is left in a temporary file
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return entries.Content{}, &refusal{http.StatusRequestEntityTooLarge, msg.TextOf(entries.TooLarge())}
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return entries.Content{}, msg.Invalid(msg.Key("serve.garbled"))
	}
	text := o.PostFormValue("text")
	file, _, err := o.FormFile("file")
	if err != nil {
		return entries.ReadContent([]byte(text))
	}
	defer func() { _ = file.Close() }() // it is in memory
	data, err := io.ReadAll(file)
	switch {
	case err != nil:
		return entries.Content{}, err
	case strings.TrimSpace(text) != "":
		return entries.Content{}, msg.Invalid(msg.Key("web.own.text_or_file"))
	}
	return entries.ReadContent(data)
}

func (o *owner) askToDrop() error {
	err := o.change(func(ctx context.Context) (desk.Receipt, error) {
		return o.desk.AskToDrop(ctx, o.Player, o.PostFormValue("drop") == "yes")
	})
	if err != nil {
		return err
	}
	return o.redirect(o.home)
}
