package web

import (
	"net/url"
	"time"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// frame is what stands around every page.
type frame struct {
	Lang         i18n.Language
	Other        []otherLanguage
	Title        string
	Event, Stage string
	Announcement string
	Clock        *clock // nil unless a round is being played
	Waiting      int    // the round that is held back, or 0

	Tab          string // the part of the site that the page belongs to
	HasBracket   bool
	InLeague     bool
	HasPrizes    bool
	HasTimetable bool
	Version      string // of what the page shows; empty for one that never changes
	Topic        topic
}

type otherLanguage struct {
	Code          i18n.Language
	Name, Address string
}

// clock is what a page needs to count down by itself. Without a script, a running one shows its end.
type clock struct {
	view.Clock
	Ends int64 // in the server's milliseconds; 0 while it stands
}

func (v *visit) frame(tab, title string) frame {
	f := frame{
		Lang: v.say.Language(), Title: title, Event: v.public.Heading().Name, Announcement: v.controls.Announcement, Waiting: v.waiting,
		Tab: tab, InLeague: v.public.InLeague(), HasBracket: v.event.CutSize() > 0, HasPrizes: v.hasPrizes(), Version: v.version, Other: v.otherLanguages(url.Values{}),
	}
	f.HasTimetable = v.event.Settings().Values["timetable"] != ""
	if round := v.event.LastRound(); round > 0 {
		f.Stage = v.public.RoundTitle(round)
	}
	if v.timer.Begun() {
		f.Clock = v.clock(0)
	}
	return f
}

// otherLanguages links to the page with this query in each language but the visit's.
func (v *visit) otherLanguages(query url.Values) (others []otherLanguage) {
	for _, lang := range i18n.Languages() {
		if lang != v.say.Language() {
			query.Set("lang", string(lang))
			others = append(others, otherLanguage{lang, v.say.Key("setting.language." + string(lang)), "?" + query.Encode()})
		}
	}
	return others
}

// privateFrame is the frame of a page behind a secret.
func (v *visit) privateFrame(title string, t topic) frame {
	f := v.frame("", title)
	f.Version, f.Topic, f.Waiting = t.version(v.edition, v.snapshot), t, 0
	f.Other = v.otherLanguages(v.URL.Query())
	return f
}

// gameFrame is the frame of a private page about one game.
func (v *visit) gameFrame(r *view.Presenter, g tournament.Game) frame {
	return v.atTable(v.privateFrame(r.TableTitle(g.Table), gameTopic(g.Round, g.Table)), r, g)
}

// atTable puts a game's own stage in the frame, and its clock with its extra time.
func (v *visit) atTable(f frame, r *view.Presenter, g tournament.Game) frame {
	f.Stage = r.GameTitle(g)
	if f.Clock != nil && g.Round == v.timer.Round {
		f.Clock = v.clock(g.Table)
	}
	return f
}

func (v *visit) clock(table int) *clock {
	if !v.timed {
		return nil
	}
	// As of its start, since the page may be shown for a long time.
	c := &clock{Clock: v.public.Clock(v.timer, table, v.timer.Since)}
	if c.State == view.Running {
		c.Ends = c.EndsAt.UnixMilli()
	}
	return c
}

// extraMinutes returns what a table has beyond the hall's time.
func (v *visit) extraMinutes(round, table int) int {
	if !v.timed || round != v.timer.Round {
		return 0
	}
	return int(v.timer.Extra[table] / time.Minute)
}
