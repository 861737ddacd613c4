package season

import (
	"cmp"
	"math"
	"slices"

	"arbitro/internal/formula"
	"arbitro/internal/msg"
)

// RatingSystem is a way to rate people game by game.
type RatingSystem string

// The rating systems.
const (
	Unrated RatingSystem = "none"
	Area    RatingSystem = "area"
	Elo     RatingSystem = "elo"
)

// RatingSystems lists the systems, the default first.
func RatingSystems() []RatingSystem { return []RatingSystem{Unrated, Area, Elo} }

// Name returns what the system is called.
func (r RatingSystem) Name() msg.Text { return msg.Key("season.rating." + string(r)) }

// IsRated reports whether the season keeps ratings.
func (s Settings) IsRated() bool { return s.Rating != Unrated }

// FirstRating returns what everybody starts with.
func (s Settings) FirstRating() float64 {
	switch s.Rating {
	case Area:
		return 5000
	case Elo:
		return float64(s.EloStart)
	default:
		return 0
	}
}

// gain returns what a side takes from its opponent in a game. It is negative where the side gives.
func (s *Settings) gain(own, opposed float64, outcome Outcome) float64 {
	switch s.Rating {
	case Area:
		return areaGain(own, opposed, outcome)
	case Elo:
		scored, expected := float64(outcome+1)/2, 1/(1+math.Pow(10, (opposed-own)/400))
		return float64(s.EloK) * (scored - expected)
	default:
		return 0
	}
}

func areaGain(own, opposed float64, outcome Outcome) float64 {
	const stake, most = 100, 200
	share := formula.Round((opposed - own) / 20)
	switch outcome {
	case Won:
		return min(max(stake+share, 1), most)
	case Lost:
		return -areaGain(opposed, own, Won)
	default:
		return min(max(share, -most), most)
	}
}

// side is a player, and in doubles their partner.
type side [2]*Standing

func (s *side) people() []*Standing {
	if s[1] == nil {
		return s[:1]
	}
	return s[:]
}

// rating is the mean of a pair's.
func (s *side) rating() float64 {
	if s[1] == nil {
		return s[0].Rating
	}
	return (s[0].Rating + s[1].Rating) / 2
}

// ratedGame is a game, and what it did to the ratings.
type ratedGame struct {
	*Game
	event   *Event
	sides   [2]side
	ratings [2]float64 // of each side, before it
	gain    float64    // of each person on side A
}

// session is the games of one event that follow one another on one day.
type session struct {
	date  string
	event int
	games []Game
}

// sessions puts all games in order of date. Within a day they go event by event, and round by round.
func (r *Ranking) sessions() (sessions []session) {
	for i, e := range r.events {
		for games := run(r.state.Games, e.ID); len(games) > 0; {
			count := 1
			for count < len(games) && games[count].Date == games[0].Date {
				count++
			}
			sessions = append(sessions, session{cmp.Or(games[0].Date, e.Date), i, games[:count]})
			games = games[count:]
		}
	}
	slices.SortStableFunc(sessions, func(a, b session) int { return compareDates(a.date, b.date) })
	return sessions
}

// rate plays through every game. It is given each event's people, in the order of its placings.
func (r *Ranking) rate(fields [][]*Standing) {
	r.games = make([]ratedGame, 0, len(r.state.Games))
	for _, s := range r.sessions() {
		who := func(number int) *Standing {
			if number == 0 {
				return nil
			}
			return fields[s.event][number-1]
		}
		for i := range s.games {
			g := ratedGame{Game: &s.games[i], event: &r.events[s.event]}
			g.sides = [2]side{{who(g.PlayerA), who(g.PartnerA)}, {who(g.PlayerB), who(g.PartnerB)}}
			g.ratings = [2]float64{g.sides[0].rating(), g.sides[1].rating()}
			g.gain = r.settings.gain(g.ratings[0], g.ratings[1], g.Outcome)
			for _, row := range g.sides[0].people() {
				row.Rating += g.gain
			}
			for _, row := range g.sides[1].people() {
				row.Rating -= g.gain
			}
			r.games = append(r.games, g)
		}
	}
}
