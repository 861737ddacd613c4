package web

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/report"
)

// DisplayPath is the projector's page.
const DisplayPath = "/display"

// programme is what the projector shows.
type programme string

const (
	showAuto      programme = ""
	showPairings  programme = "pairings" // by table
	showNames     programme = "names"    // each player's table, by name
	showStandings programme = "standings"
	showClock     programme = "clock"
)

// The rows on one screen, which display.css has room for.
const (
	gamesOnScreen     = 10
	namesOnScreen     = 3 * 12
	standingsOnScreen = 2 * 12
)

type displayView struct {
	frame
	Show    programme // as it was asked for
	Heading string
	Notice  string // what stands in the place of a list
	Byes    string
	Address string
	Code    string // the address of its QR code

	Screens       []screen
	Current, Next int // the screen in sight without a script, from 0
}

// screen is one page of the projector's list. It has one kind of row.
type screen struct {
	Games     []report.Game
	Names     []report.Placement
	Standings []report.Standing
}

// display shows the projector's page. A hall has one language, so it does not ask the browser's.
func (v *visit) display() error {
	query := v.URL.Query()
	if !query.Has("lang") {
		lang := i18n.Language(v.event.Settings().Language)
		v.say, v.public = i18n.For(lang), v.reporters[lang]
	}
	asked := programme(query.Get("show"))
	if known := []programme{showPairings, showNames, showStandings, showClock}; asked != showAuto && !slices.Contains(known, asked) {
		return msg.Invalid(msg.Key("value.choice").Str("Value", string(asked)).With("Choices", msg.AnyOf(known)))
	}
	if page := number(query.Get("page")); page > 0 {
		view, err := v.displayView(asked, page)
		if err != nil {
			return err
		}
		return show(v, http.StatusOK, "display", view)
	}
	return showShared(v, "display", string(asked), func() (displayView, error) { return v.displayView(asked, 0) })
}

// choose follows the day: the pairings while a round is played, and the standings between rounds.
func (v *visit) choose() programme {
	round := v.event.LastRound()
	switch {
	case round == 0:
		return showClock
	case len(v.event.OpenTables(round)) == 0 && !v.board.RankingHeld:
		return showStandings
	case len(v.event.Games(round)) > 2*gamesOnScreen:
		return showNames
	}
	return showPairings
}

func (v *visit) displayView(asked programme, page int) (view displayView, err error) {
	view = displayView{frame: v.frame("", v.say.Key("web.display")), Show: asked, Address: v.board.Address}
	view.Heading, view.Clock = view.Stage, v.clock(0)
	if view.Address != "" {
		view.Code = "/qr.png?v=" + digest([]byte(view.Address))
	}
	if asked == showAuto {
		asked = v.choose()
	}
	switch {
	case asked == showStandings && v.board.RankingHeld:
		view.Notice = v.say.Key("web.standings_held")
	case asked == showStandings:
		err = view.addStandings(v.public)
	case v.waiting > 0:
		view.Notice = v.say.Text(msg.Key("web.round_held").Int("Round", v.waiting))
	case v.event.LastRound() == 0:
		view.Notice = v.say.Key("web.not_begun")
	case asked != showClock:
		err = view.addRound(v.public, asked == showNames)
	}
	if count := len(view.Screens); count > 0 {
		view.Current = page % count
		view.Next = (view.Current + 1) % count
	}
	return view, err
}

func (view *displayView) addStandings(r *report.Reporter) error {
	standings, err := r.Standings(0)
	view.Heading = standings.Title
	for rows := range slices.Chunk(standings.Rows, standingsOnScreen) {
		view.Screens = append(view.Screens, screen{Standings: rows})
	}
	return err
}

func (view *displayView) addRound(r *report.Reporter, byName bool) error {
	round, err := r.Round(0)
	view.Heading = report.Join(round.Title, r.Progress(round.Round))
	if byName {
		for rows := range slices.Chunk(r.ByName(round), namesOnScreen) {
			view.Screens = append(view.Screens, screen{Names: rows})
		}
		return err
	}
	for rows := range slices.Chunk(round.Games, gamesOnScreen) {
		view.Screens = append(view.Screens, screen{Games: rows})
	}
	if len(round.Byes) > 0 {
		view.Byes = r.Printer().Text(msg.Key("round.byes").Count(len(round.Byes)).With("Names", msg.Few(round.Byes, msg.Raw)))
	}
	return err
}

// code is the QR code of the hall's public address.
func (v *visit) code() error {
	if v.board.Address == "" {
		return v.missing()
	}
	code, err := hall.Code(v.board.Address)
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, code); err != nil {
		return fmt.Errorf("encoding the QR code: %w", err)
	}
	if v.URL.Query().Has("v") {
		keep(v.w)
	}
	newBody(kindPNG, picture.Bytes()).send(v.w, v.Request, http.StatusOK)
	return nil
}
