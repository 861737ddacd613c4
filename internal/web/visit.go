package web

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"golang.org/x/text/language"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// visit is one request, with the edition that answers it and its reader's language.
type visit struct {
	*http.Request
	*edition
	w        http.ResponseWriter
	server   *Server
	snapshot *desk.Snapshot // everything, and only for a visit whose secret has been checked
	say      *i18n.Printer
	public   *view.Presenter

	back       string   // behind a link, its first page
	backLabel  msg.Text // what leads there, if not "All tables"
	turnedAway bool     // its secret opens nothing, and never will
}

func (s *Server) visit(w http.ResponseWriter, r *http.Request, m *moment) *visit {
	lang := languageOf(w, r, i18n.Language(m.snapshot.Event.Settings().Language))
	return &visit{Request: r, edition: m.edition, w: w, server: s, say: i18n.OnScreen(lang), public: m.presenters[lang]}
}

// page makes a handler of what serves a page. An error becomes a page that explains it.
func (s *Server) page(serve func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m := s.latest.Load()
		if m.outdated() {
			m = s.publish()
		}
		v := s.visit(w, r, m)
		if v.err != nil {
			http.Error(w, v.say.Key("serve.failed"), http.StatusServiceUnavailable)
			return
		}
		err := readForm(r)
		if err == nil {
			err = serve(v)
		}
		if err != nil {
			status, text := explain(err)
			model := v.notice(v.say.Key("web.sorry"), text)
			if show(v, status, "notice", model) != nil {
				http.Error(w, model.Text, status)
			}
		}
	})
}

// notice is a page of one sentence.
type notice struct {
	frame
	Text            string
	Back, BackLabel string
}

// notice makes a page that gives way to the one asked for as soon as there is one, as after an undo.
// The answer to a form stays, and so does that to a wrong link, which must not keep knocking.
func (v *visit) notice(title string, text msg.Text) notice {
	model := notice{frame: v.frame("", title), Text: v.say.Text(text), Back: v.back, BackLabel: v.say.Text(v.backLabel)}
	if v.Method == http.MethodPost || v.turnedAway {
		model.Version = ""
	}
	return model
}

// heldBack stands in for a page of a round that is held back, be it paired or not.
func (v *visit) heldBack(round int) error {
	return show(v, http.StatusNotFound, "notice", v.notice(v.say.Key("web.pairings"), msg.Key("web.round_held").Int("Round", round)))
}

func (v *visit) missing() error { return msg.NotFound(msg.Key("serve.no_page")) }

func show[View any](v *visit, status int, name string, model View) error {
	page, err := render(v.say.Language(), name, model)
	if err == nil {
		page.send(v.w, v.Request, status)
	}
	return err
}

// showShared sends a page that is the same for everybody, and so is made once in each edition.
func showShared[View any](v *visit, name, variant string, build func() (View, error)) error {
	page, err := v.shared(pageKey{name + " " + variant, v.say.Language()}, func() (*body, error) {
		model, err := build()
		if err != nil {
			return nil, err
		}
		return render(v.say.Language(), name, model)
	})
	if err == nil {
		page.send(v.w, v.Request, http.StatusOK)
	}
	return err
}

// change hands the desk a change whose receipt the visitor is not shown.
func (v *visit) change(work func(context.Context) (desk.Receipt, error)) error {
	return v.server.change(v.Context(), func(ctx context.Context) error {
		_, err := work(ctx)
		return err
	})
}

func (v *visit) redirect(path string) error {
	http.Redirect(v.w, v.Request, path, http.StatusSeeOther)
	return nil
}

// number reads a whole number in a path or a form. Whatever is not one is -1, which names nothing.
func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return n
}

// round returns the round that the query asks for, or else the latest.
func (v *visit) round(latest int) int {
	if asked := v.URL.Query().Get("round"); asked != "" {
		return number(asked)
	}
	return latest
}

const languageCookie = "arbitro_language"

// languageOf returns the language that the reader chose, or else the phone's, or else the event's.
func languageOf(w http.ResponseWriter, r *http.Request, event i18n.Language) i18n.Language {
	if lang, err := i18n.Parse(r.URL.Query().Get("lang")); err == nil {
		setCookie(w, languageCookie, string(lang))
		return lang
	}
	if lang, err := i18n.Parse(cookie(r, languageCookie)); err == nil {
		return lang
	}
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // nonsense asks for nothing
	for _, tag := range tags {
		if lang, err := i18n.Parse(tag.String()); err == nil {
			return lang
		}
	}
	return event
}

func cookie(r *http.Request, name string) string {
	c, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	value, _ := url.PathUnescape(c.Value) // nonsense is no value
	return value
}

// setCookie remembers something about a phone. None opens a page, and the pages' script reads one.
func setCookie(w http.ResponseWriter, name, value string) {
	const life = 30 * 24 * time.Hour
	http.SetCookie(w, &http.Cookie{Name: name, Value: url.PathEscape(value), Path: "/", MaxAge: int(life.Seconds()), SameSite: http.SameSiteLaxMode})
}
