package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
	"arbitro/tournament"
)

// The columns of a table of places, besides those of a roster that say who somebody is.
const (
	rolePlace   Role = "final_place"
	rolePoints  Role = "final_points"
	roleWins    Role = "wins"
	roleDraws   Role = "draws"
	roleLosses  Role = "losses"
	roleMail    Role = "mail"
	roleAccount Role = "account"
)

// ReadPlaces reads the final table of an event that was run elsewhere, and says what it passed over. Its
// error has all of the table's problems.
func ReadPlaces(source Source) ([]season.Entrant, []msg.Text, error) {
	l, err := read(source, placesVocabulary())
	if err != nil {
		return nil, nil, err
	}
	l.unmarkPlaces()
	switch {
	case !l.hasNames():
		return nil, nil, l.sheet.within(l.lacking("read.no_finishers"))
	case !l.has(rolePlace) && !l.has(rolePoints):
		return nil, nil, l.sheet.within(l.lacking("read.no_places"))
	}
	t := placesReader{List: l, lines: map[string]int{}}
	summary, err := l.walk(t.take)
	if err == nil && len(t.entrants) == 0 {
		err = l.lacking("read.no_rows")
	}
	if err != nil {
		return nil, nil, l.sheet.within(err)
	}
	if !l.has(rolePlace) {
		placeByPoints(t.entrants)
		summary = append(summary, msg.Key("summary.placed_by_points"))
	}
	return t.entrants, summary, nil
}

func placesVocabulary() *vocabulary {
	v := &vocabulary{
		limit: limit{rows: 2 * tournament.MaxPlayers, cells: mostCells, bytes: mostText, exceeded: tooManyPlayers()},
		terms: map[string][]term{}, met: map[string][]term{}, settle: settlePlaces,
	}
	v.offerNames()
	for role, headings := range map[Role]phrases{
		rolePlace:   "place,pos,position,rank,rk,ranking,placing,placement,final place,final rank,final position,standing,pl,posto,posizione,piazzamento,classifica,class",
		rolePoints:  "points,pts,tournament points,match points,total points,tp,punti,pt,punti torneo,punti classifica,punti totali",
		roleWins:    "wins,won,w,vittorie,vinte,v",
		roleDraws:   "draws,drawn,ties,d,pareggi,patte,pari",
		roleLosses:  "losses,lost,l,sconfitte,perse",
		roleFaction: "faction,fazione",
		roleArmy:    "army,esercito,armata",
		roleMail:    "email,mail,email address,indirizzo email,posta elettronica",
		roleAccount: "t3 id,id t3",
	} {
		v.learn(term{role: role}, headings.all()...)
	}
	v.learn(term{role: rolePoints, doubt: 1}, phrases("score,total,punteggio,totale").all()...)
	return v
}

// settlePlaces finds by their cells the columns that no heading names. Names are the first with words in
// them, places come before them, and in a table without headings points come after.
func settlePlaces(l *List) {
	rows := l.Rows[l.Header+1:]
	mostly := func(column int, fits func(string) bool) bool {
		count := 0
		for _, r := range rows {
			if cell := r.Cell(column); fits(cell) {
				count++
			} else if cell != "" {
				count--
			}
		}
		return count > 0 && l.Roles[column] == Ignored
	}
	isPlace := func(cell string) bool { return placePattern().MatchString(strings.ToLower(cell)) }
	if l.has(roleFirst) && l.has(roleLast) {
		l.ignore(roleName)
	}
	names := slices.IndexFunc(l.Roles, func(r Role) bool { return r == roleName || r == roleFirst || r == roleLast || r == roleNickname })
	for column := 0; names < 0 && column < len(l.Roles); column++ {
		if mostly(column, func(cell string) bool { return isWordy(cell) && !isPlace(cell) }) {
			names, l.Roles[column] = column, roleName
		}
	}
	if names > 0 && !l.has(rolePlace) && gist(l.Heading(0)) == "" && mostly(0, isPlace) { // such as "#"
		l.Roles[0] = rolePlace
	}
	isPoints := func(cell string) bool {
		_, err := decimalNumber(cell)
		return err == nil
	}
	if last := len(l.Roles) - 1; l.Header == NoHeader && last == names+1 && mostly(last, isPoints) {
		l.Roles[last] = rolePoints
	}
}

// unmarkPlaces makes two columns of a numbered list, whose lines are such as "1. Ann Sample".
func (l *List) unmarkPlaces() {
	items, marked := l.items(0)
	if len(l.Roles) != 1 || !marked {
		return
	}
	var rows []Row
	for _, r := range l.Rows[l.Header+1:] {
		if it := items[r.Line]; it.number > 0 {
			r.Cells = []string{strconv.Itoa(it.number), it.text}
		} else {
			r.Cells = []string{r.Cell(0)} // which has no name, and is passed over
		}
		rows = append(rows, r)
	}
	l.Rows, l.Header, l.Roles = rows, NoHeader, []Role{rolePlace, roleName}
}

// placesReader gathers the rows of a table of places.
type placesReader struct {
	*List
	entrants []season.Entrant
	lines    map[string]int // on which each name is
}

func (t *placesReader) take(r record) (used bool, err error) {
	if r.name() == "" {
		if placePattern().MatchString(r.values[rolePlace]) {
			return false, msg.Invalid(msg.Key("player.no_name"))
		}
		return false, nil
	}
	var problems msg.Problems
	text := func(cell string) string {
		clean, err := plaintext.Clean(cell, tournament.MaxNameLength)
		problems.Add(err)
		return clean
	}
	optional := func(role Role) string {
		if isNothing(r.values[role]) {
			return ""
		}
		return text(r.values[role])
	}
	count := func(role Role) int {
		n, err := t.number(r, role)
		if err == nil && (n < 0 || n > tournament.MaxPlayers) {
			err = t.about(role, msg.Invalid(msg.Key("value.number").Str("Value", r.values[role]).Int("Min", 0).Int("Max", tournament.MaxPlayers)))
		}
		problems.Add(err)
		return n
	}
	e := season.Entrant{Mail: optional(roleMail), Account: optional(roleAccount), Result: season.Result{
		Name: text(r.name()), Club: optional(roleClub), Faction: optional(roleFaction), Army: optional(roleArmy),
		Record: season.Record{Wins: count(roleWins), Draws: count(roleDraws), Losses: count(roleLosses)},
	}}
	if !isNothing(r.values[rolePoints]) {
		e.Points, err = decimalNumber(r.values[rolePoints])
		problems.Add(t.about(rolePoints, err))
	}
	if t.has(rolePlace) {
		e.Place, err = t.place(r.values[rolePlace], e.Points)
		problems.Add(t.about(rolePlace, err))
	}
	key := tournament.NameKey(e.Name)
	if line, twice := t.lines[key]; twice {
		problems.Add(msg.Invalid(msg.Key("read.placed_twice").Str("Name", e.Name).Int("Line", line)))
	}
	t.lines[key], t.entrants = r.Line, append(t.entrants, e)
	return true, problems.Err()
}

var (
	// A place may be marked as shared ("=3", "T3", "3-4"), or written as an ordinal.
	placePattern = pattern(`^[=t#]? ?(\d{1,5})(?:[.,]0+|st|nd|rd|th|[°ºª^.)])? ?(?:=|t|[-–/] ?\d+[°º.]?|ex aequo|pari merito)?$`)
	// Points may have decimals or a fraction, and a unit.
	pointsPattern = pattern(`^([-+]?)(\d{0,9})(?:[.,](\d+)| ?([¼½¾])|(?:^| )(1/2))? ?(?:pts?|points?|punt[io])?\.?$`)
)

// place reads a place. An empty one is shared with the row above, unless their points say otherwise.
func (t *placesReader) place(cell string, points float64) (int, error) {
	const unranked phrases = "dq,dsq,dnf,nc,disqualified,squalificato,squalificata,sq,non classificato"
	if unranked.has(cell) {
		return 0, nil
	}
	if strings.Trim(cell, `="”-–—`) == "" {
		if above := len(t.entrants) - 1; above >= 0 && t.entrants[above].Points == points {
			return t.entrants[above].Place, nil
		}
		return 0, msg.Invalid(msg.Key("read.no_place"))
	}
	if parts := placePattern().FindStringSubmatch(strings.ToLower(cell)); parts != nil {
		if place, _ := strconv.Atoi(parts[1]); place >= 1 && place <= tournament.MaxPlayers { // the pattern takes only digits
			return place, nil
		}
	}
	return 0, msg.Invalid(msg.Key("read.place").Str("Value", plaintext.Excerpt(cell)))
}

// decimalNumber reads points as people write them: "5.5", "5,5", "5½", "5 1/2".
func decimalNumber(cell string) (float64, error) {
	text := minusSigns.Replace(strings.ToLower(norm.NFC.String(cell)))
	parts := pointsPattern().FindStringSubmatch(text)
	if parts == nil || strings.Join(parts[2:], "") == "" {
		return 0, msg.Invalid(msg.Key("read.points").Str("Value", plaintext.Excerpt(cell)))
	}
	fractions := map[string]string{"¼": "25", "½": "5", "¾": "75", "1/2": "5"}
	return strconv.ParseFloat(parts[1]+"0"+parts[2]+"."+cmp.Or(parts[3], fractions[parts[4]+parts[5]], "0"), 64)
}

func placeByPoints(entrants []season.Entrant) {
	slices.SortStableFunc(entrants, func(a, b season.Entrant) int { return cmp.Compare(b.Points, a.Points) })
	for i := range entrants {
		entrants[i].Place = i + 1
		if i > 0 && entrants[i].Points == entrants[i-1].Points {
			entrants[i].Place = entrants[i-1].Place
		}
	}
}
