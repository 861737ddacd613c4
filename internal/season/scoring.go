package season

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"arbitro/internal/formula"
	"arbitro/internal/msg"
)

// The usual ways to give points, as the setting has them.
const (
	ShareOfField = "100 * weight * (players - place + 1) / players"
	OwnPoints    = "points * weight"
	UsualList    = "25, 18, 15, 12, 10, 8, 6, 4, 2, 1"
)

// variables are the names that a formula may use, in the order of valuesOf.
var variables = [...]string{"place", "players", "rounds", "points", "wins", "draws", "weight"}

func valuesOf(e *Event, r *Result) [len(variables)]float64 {
	return [...]float64{float64(r.Place), float64(e.Players), float64(e.Rounds), r.Points, float64(r.Wins), float64(r.Draws), e.Weight}
}

var wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[a-z_]+`) })

// Scoring turns a result into the season's points: by a formula, or by a list of points for each place.
type Scoring struct {
	text    string
	formula formula.Formula
	byPlace []float64
}

func readScoring(text string) (Scoring, error) {
	if list, ok := readList(text); ok {
		if !slices.IsSortedFunc(list, func(a, b float64) int { return formula.Compare(b, a) }) {
			return Scoring{}, msg.Invalid(msg.Key("season.list_rises"))
		}
		return Scoring{text: text, byPlace: list}, nil
	}
	var scope formula.Scope
	for _, name := range variables {
		scope.Number(name)
	}
	sum, err := scope.Sum(text)
	return Scoring{text: text, formula: sum}, err
}

// readList reads numbers with commas between. One number alone is a formula, unless a comma follows it.
func readList(text string) (list []float64, ok bool) {
	const most = 1e9
	if !strings.Contains(text, ",") || strings.Trim(text, "0123456789., ") != "" {
		return nil, false
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		points, err := strconv.ParseFloat(word, 64)
		if err != nil || points > most {
			return nil, false
		}
		list = append(list, points)
	}
	return list, len(list) > 0
}

// String returns the scoring as it was typed.
func (s Scoring) String() string { return s.text }

// IsList reports whether points go by a list of places.
func (s Scoring) IsList() bool { return s.byPlace != nil }

// uses reports whether one of the variables has a part in the points.
func (s Scoring) uses(variable string) bool {
	if s.IsList() {
		return variable == "place" || variable == "weight"
	}
	return slices.Contains(wordPattern().FindAllString(s.text, -1), variable)
}

func (s Scoring) listed(place int) float64 {
	if place > len(s.byPlace) {
		return 0
	}
	return s.byPlace[place-1]
}

func (s Scoring) value(e *Event, r *Result) (float64, error) {
	if s.IsList() {
		return s.listed(r.Place) * e.Weight, nil
	}
	values := valuesOf(e, r)
	return s.formula.Value(values[:])
}

// Sum writes how a result comes to its points: the formula, with the result's figures for its names.
func (s Scoring) Sum(score Score, figure func(float64) string) string {
	if s.IsList() {
		return figure(s.listed(score.Place)) + " × " + figure(score.Event.Weight)
	}
	values := valuesOf(score.Event, &score.Result)
	filled := wordPattern().ReplaceAllStringFunc(s.text, func(word string) string {
		if at := slices.Index(variables[:], word); at >= 0 {
			return figure(values[at])
		}
		return word
	})
	return strings.NewReplacer("*", "×", "-", "–").Replace(filled)
}

// Doubts says what the scoring needs of an event and does not get, or gets and does not use.
func (s *Season) Doubts() (doubts []msg.Text) {
	scoring := s.settings.Scoring
	var unweighted, lacking []string
	needsPoints, needsRounds, needsRecord := scoring.uses("points"), scoring.uses("rounds"), scoring.uses("wins") || scoring.uses("draws")
	for _, e := range s.state.Events {
		if e.Weight != 1 && !scoring.uses("weight") {
			unweighted = append(unweighted, e.Name)
		}
		none := func(has func(Placing) bool) bool { return !slices.ContainsFunc(run(s.state.Placings, e.ID), has) }
		if e.IsTable() && (needsRounds && e.Rounds == 0 ||
			needsPoints && none(func(p Placing) bool { return p.Points != 0 }) ||
			needsRecord && none(func(p Placing) bool { return p.Games() > 0 })) {
			lacking = append(lacking, e.Name)
		}
	}
	if len(unweighted) > 0 {
		doubts = append(doubts, msg.Key("season.weight_unused").With("Events", msg.Few(unweighted, msg.Raw)))
	}
	if len(lacking) > 0 {
		doubts = append(doubts, msg.Key("season.figures_lacking").With("Events", msg.Few(lacking, msg.Raw)))
	}
	return doubts
}
