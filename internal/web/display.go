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
	"arbitro/internal/timetable"
	"arbitro/internal/view"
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
	showClubs     programme = "clubs"
	showBracket   programme = "bracket"
	showTimetable programme = "timetable"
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
	List    string    // which list it is, so that another starts on its first screen
	Heading string
	Notice  string // what stands in the place of a list
	Idle    string // who has a bye, and who sits out
	Address string
	Code    string // the address of its QR code

	Ceremony      *ceremony
	Screens       []screen
	Current, Next int // the screen in sight without a script, from 0
}

// screen is one page of the projector's list. It has one kind of row.
type screen struct {
	Caption   string // which of several tables it is
	Matches   []view.Match
	Games     []view.Game
	Names     []view.Placement
	Standings []wallRow
	Bracket   *view.Bracket
	Timetable []timetable.Line
}

// display shows the projector's page. A hall has one language, so it does not ask the browser's.
func (v *visit) display() error {
	query := v.URL.Query()
	if !query.Has("lang") {
		lang := i18n.Language(v.event.Settings().Language)
		v.say, v.public = i18n.OnScreen(lang), v.presenters[lang]
	}
	asked := programme(query.Get("show"))
	if known := []programme{showPairings, showNames, showStandings, showClubs, showBracket, showTimetable, showClock, showPrizes}; asked != showAuto && !slices.Contains(known, asked) {
		return msg.Invalid(msg.Key("value.choice").Str("Value", string(asked)).With("Choices", msg.AnyOf(known)))
	}
	if page := number(query.Get("page")); page > 0 {
		model, err := v.displayView(asked, page)
		if err != nil {
			return err
		}
		return show(v, http.StatusOK, "display", model)
	}
	return showShared(v, "display", string(asked), func() (displayView, error) { return v.displayView(asked, 0) })
}

// choose follows the day: the pairings while a round is played, and the standings between rounds.
func (v *visit) choose() programme {
	round := v.event.LastRound()
	switch {
	case len(v.results().Revealed()) > 0:
		return showPrizes
	case round == 0:
		return showClock
	case v.public.InLeague() && v.controls.RankingHeld:
		return showPairings
	case (v.public.InLeague() || !roundIsOpen(v.event, round)) && !v.controls.RankingHeld:
		return showStandings
	case len(v.event.Games(round)) > 2*gamesOnScreen:
		return showNames
	}
	return showPairings
}

func (v *visit) displayView(asked programme, page int) (model displayView, err error) {
	model = displayView{frame: v.frame("", v.say.Key("web.display")), Show: asked, Address: v.controls.Address}
	model.Heading, model.Clock = model.Stage, v.clock(0)
	if model.Address != "" {
		model.Code = "/qr.png?v=" + digest([]byte(model.Address))
	}
	if asked == showAuto {
		asked = v.choose()
	}
	switch {
	case asked == showPrizes:
		model.addCeremony(v.public, v.results())
	case (asked == showStandings || asked == showClubs) && v.controls.RankingHeld:
		model.Notice = v.say.Key("web.standings_held")
	case asked == showBracket:
		model.Notice = v.say.Key("bracket.none")
		if v.controls.RankingHeld {
			model.Notice = v.say.Key("web.standings_held")
		}
	case asked == showTimetable:
		model.Notice = v.say.Key("timetable.none")
	case asked == showStandings:
		err = model.addStandings(v.public)
	case asked == showClubs:
		err = model.addClubs(v.public)
	case v.waiting > 0:
		model.Notice = v.say.Text(msg.Key("web.round_held").Int("Round", v.waiting))
	case v.event.LastRound() == 0:
		model.Notice = v.say.Key("web.not_begun")
	case asked != showClock:
		err = model.addRound(v.public, asked == showNames && !v.public.InLeague())
	}
	if err == nil {
		err = model.addAround(v, asked)
	}
	model.List = fmt.Sprint(asked, v.event.LastRound())
	if len(model.Screens) > 0 {
		model.Heading = view.Join(model.Heading, v.public.Camps(0).Score)
	}
	if count := len(model.Screens); count > 0 {
		model.Current = page % count
		model.Next = (model.Current + 1) % count
	}
	return model, err
}

func (model *displayView) addStandings(r *view.Presenter) error {
	standings, err := r.Standings(0)
	if err != nil {
		return err
	}
	model.Heading = standings.Title
	main, err := r.MainRankings(0)
	if len(main) > 0 {
		model.addRankings(main)
		return err
	}
	for rows := range slices.Chunk(wallRows(r.StandingsTable(standings)), standingsOnScreen) {
		model.Screens = append(model.Screens, screen{Standings: rows})
	}
	return err
}

func (model *displayView) addRound(r *view.Presenter, byName bool) error {
	round, err := r.Round(0)
	model.Heading = view.Join(round.Title, r.Progress(round.Round))
	model.addMatches(round)
	if byName {
		for rows := range slices.Chunk(r.ByName(round), namesOnScreen) {
			model.Screens = append(model.Screens, screen{Names: rows})
		}
		return err
	}
	for rows := range slices.Chunk(round.Games, gamesOnScreen) {
		model.Screens = append(model.Screens, screen{Games: rows})
	}
	listed := func(text msg.Text, names []string) string {
		if len(names) == 0 {
			return ""
		}
		return r.Printer().Text(text.Count(len(names)).With("Names", msg.Few(names, msg.Raw)))
	}
	if round.Matches != nil {
		round.Byes = round.TeamByes
	}
	model.Idle = view.Join(listed(msg.Key("round.byes"), round.Byes), listed(msg.Key("round.sitting_out"), round.SittingOut))
	return err
}

// code is the QR code of the hall's public address.
func (v *visit) code() error {
	if v.controls.Address == "" {
		return v.missing()
	}
	code, err := hall.Code(v.controls.Address)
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
