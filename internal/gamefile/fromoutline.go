package gamefile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
)

// Game writes the outline as a file, and reads that. Rows that have no name are passed over, and so are
// the examples, unless they still come out.
func (o *Outline) Game() (rules.Game, error) {
	d, err := o.definition()
	if err != nil {
		return rules.Game{}, err
	}
	read := func() (rules.Game, error) {
		return Read(rules.GameFile{Source: rules.Source{Name: cmp.Or(o.file, d.ID+Extension), Text: d.write()}, Pictures: d.Pictures})
	}
	game, err := read()
	if err != nil && len(d.Examples) > 0 {
		d.Examples = nil
		game, err = read()
	}
	if err != nil {
		return game, msg.Invalid(withoutKey(tomlfile.Problem(err)))
	}
	return game, nil
}

// withoutKey returns just the cause of a refusal, where it has one that reads alone.
func withoutKey(problem msg.Text) msg.Text {
	for _, fact := range problem.Facts {
		if fact.Value.Key == becauseKey {
			return fact.Value.Facts[0].Value
		}
	}
	return problem
}

func (o *Outline) definition() (*Definition, error) {
	d := o.rest
	d.Name, d.Defaults, d.Parameters = o.Name, maps.Clone(d.Defaults), nil
	// The prefix keeps the id apart from those of the games that come with Arbitro.
	d.ID = cmp.Or(d.ID, "my-"+strings.ReplaceAll(new(ids).coin(o.Name, "game", nil), "_", "-"))
	if o.Name.IsZero() {
		return nil, msg.Invalid(msg.Key("gameform.no_name"))
	}
	for _, p := range o.Parameters {
		d.Parameters = append(d.Parameters, *p)
	}
	fields, err := o.putSheet(&d)
	if err != nil {
		return nil, err
	}
	o.putMissions(&d)
	o.putTieBreaks(&d, fields)
	o.putScale(&d)
	if err := cmp.Or(o.putFactions(&d), o.putDecider(&d)); err != nil {
		return nil, err
	}
	if len(d.Points) > 0 && o.Bye == "" {
		return nil, msg.Invalid(msg.Key("gameform.no_bye"))
	}
	maps.DeleteFunc(d.Defaults, func(_, value string) bool { return value == "" })
	return &d, nil
}

func (o *Outline) putFactions(d *Definition) error {
	d.Factions = nil
	if o.Factions[0].IsZero() != o.Factions[1].IsZero() {
		return msg.Invalid(msg.Key("gameform.one_faction"))
	}
	if o.Factions[0].IsZero() {
		delete(d.Defaults, "factions")
		for _, f := range o.rest.Factions {
			d.Armies = slices.Concat(d.Armies, f.Armies)
		}
		return nil
	}
	var taken ids
	for i, name := range o.Factions {
		f := Faction{ID: rules.Faction(taken.coin(name, "faction", isAnswerToWho))}
		if len(o.rest.Factions) > 0 {
			f = o.rest.Factions[i]
		}
		f.Name = name
		d.Factions = append(d.Factions, f)
	}
	return nil
}

// putSheet returns each question as the file has it.
func (o *Outline) putSheet(d *Definition) (map[*Question]Field, error) {
	d.Sheet = Sheet{}
	fields, taken := map[*Question]Field{}, o.namesInUse()
	for _, q := range o.Questions {
		if q.Label.IsZero() {
			continue
		}
		f := q.Field
		if f.ID == "" {
			f.ID = taken.coin(f.Label, "question", func(id string) bool {
				return reservedField(Field{ID: id, Kind: Choice}) || reservedField(Field{ID: id, Kind: Number}) || reservedCounter(id)
			})
		}
		if f.Kind == Choice && (len(f.Choices) < 2 || len(f.Choices) > mostChoices) {
			return nil, msg.Invalid(msg.Key("gameform.choices").With("Label", f.Label).Int("Limit", mostChoices))
		}
		f.nameOptions()
		fields[q], d.Fields = f, append(d.Fields, f)
		if q.Worth != 0 && f.Kind != Choice {
			d.VP = append(d.VP, Line{Label: f.Label, Value: f.worthFormula(q.Worth)})
		}
	}
	d.VP = append(d.VP, named(o.VP)...)
	o.putChecks(d)
	return fields, nil
}

// putChecks lets a check go with the questions that it is about, and outlast one that it only stood beside.
func (o *Outline) putChecks(d *Definition) {
	gone := slices.DeleteFunc(slices.Clone(o.rest.Fields), func(f Field) bool {
		return f.ID == winnerID || slices.ContainsFunc(d.Fields, func(kept Field) bool { return kept.ID == f.ID })
	})
	d.Checks = nil
	for _, c := range o.rest.Checks {
		if slices.ContainsFunc(gone, func(f Field) bool { return f.ID == c.Field }) {
			c.Field = ""
		}
		if !slices.ContainsFunc(gone, func(f Field) bool { return f.isUsedIn(c.Holds) }) {
			d.Checks = append(d.Checks, c)
		}
	}
}

func (f Field) isUsedIn(formula string) bool {
	isPartOfName := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return slices.Contains(strings.FieldsFunc(formula, func(r rune) bool { return !isPartOfName(r) }), f.ID)
}

func (o *Outline) namesInUse() ids {
	taken := ids{winnerID}
	for _, q := range o.Questions {
		taken = append(taken, q.ID)
	}
	for _, p := range o.Parameters {
		taken = append(taken, p.ID)
	}
	for _, m := range o.Missions {
		for _, f := range m.Fields {
			taken = append(taken, f.ID)
		}
	}
	return taken
}

func (f *Field) nameOptions() {
	if f.Kind != Choice {
		return
	}
	f.Choices = slices.Clone(f.Choices)
	taken := ids(f.answers())
	for i, option := range f.Choices {
		if option.ID == "" {
			f.Choices[i].ID = taken.coin(option.Label, "answer", nil)
		}
	}
	if !slices.Contains(f.answers(), f.Default) {
		f.Default = ""
	}
}

func named(lines []*Line) (kept []Line) {
	for _, line := range lines {
		if !line.Label.IsZero() {
			kept = append(kept, *line)
		}
	}
	return kept
}

func (o *Outline) putDecider(d *Definition) error {
	wins := ""
	switch {
	case o.Decider == ByName:
		wins = namedWins
	case o.Decider == ByFormula && strings.TrimSpace(o.Wins) == "":
		return msg.Invalid(msg.Key("formula.empty"))
	case o.Decider == ByFormula:
		wins = o.Wins
	case o.Margin > 1:
		wins = "my.vp - their.vp >= " + strconv.Itoa(o.Margin)
	}
	if wins != d.Wins.Value {
		d.Wins = Line{Value: wins}
	}
	usesWinner := func(line Line) bool { return o.winner.isUsedIn(line.Value) }
	asked := slices.ContainsFunc(d.Fields, func(f Field) bool { return f.ID == winnerID })
	if !asked && slices.ContainsFunc(slices.Concat(d.VP, d.Points, []Line{d.Wins}), usesWinner) {
		d.Fields = slices.Insert(d.Fields, 0, o.winner)
	}
	scores := len(d.VP) > 0 || slices.ContainsFunc(o.Questions, (*Question).IsTotal) ||
		slices.ContainsFunc(d.Missions, func(m Mission) bool { return len(m.VP) > 0 })
	if o.Decider == ByVP && len(d.Fields) > 0 && !scores {
		return msg.Invalid(msg.Key("gameform.no_vp"))
	}
	return nil
}

func (o *Outline) putScale(d *Definition) {
	d.Points, d.Defaults["bands"], d.Defaults["bye_points"] = nil, string(o.Scale), o.Bye
	switch o.Scale {
	case WinDrawLoss:
		d.Defaults["bands"] = fmt.Sprintf("0:%d-%[1]d,1:%d-%d", o.Draw, o.Win, o.Loss)
	case Formulas:
		d.Points, d.Defaults["bands"] = named(o.Points), ""
	}
}

func (o *Outline) putTieBreaks(d *Definition, fields map[*Question]Field) {
	var taken, list ids
	d.Counters = nil
	for _, c := range o.Counters {
		d.Counters, taken = append(d.Counters, *c), append(taken, c.ID)
	}
	for _, t := range o.TieBreaks {
		if t.Of == nil {
			list = append(list, t.ID)
			continue
		}
		if f := fields[t.Of]; t.Of.counts() {
			c := Counter{ID: taken.coin(msg.Raw(f.ID), "total", reservedCounter)}
			if at := slices.IndexFunc(o.rest.Counters, func(old Counter) bool { return old.ID == c.ID }); at >= 0 {
				c = o.rest.Counters[at] // with its short name, and what a bye adds
			}
			c.Label, c.Value = f.Label, f.worthFormula(1)
			d.Counters, list = append(d.Counters, c), append(list, c.ID)
		}
	}
	d.Defaults["tiebreaks"] = strings.Join(list, ",")
}

func (o *Outline) putMissions(d *Definition) {
	var taken ids
	for _, m := range o.Missions {
		taken = append(taken, string(m.ID))
	}
	d.Missions = nil
	for _, m := range o.Missions {
		if mission := *m; !m.Name.IsZero() {
			mission.ID = cmp.Or(m.ID, rules.ScenarioID(taken.coin(m.Name, "mission", nil)))
			d.Missions = append(d.Missions, mission)
		}
	}
	if !slices.EqualFunc(d.Missions, o.rest.Missions, func(a, b Mission) bool { return a.ID == b.ID }) {
		delete(d.Defaults, "scenario_list")
	}
	if len(d.Missions) == 0 {
		delete(d.Defaults, "scenarios")
		delete(d.Defaults, "sides")
	} else if len(o.rest.Missions) == 0 {
		d.Defaults["scenarios"] = "per-round"
	}
}

// coin makes an id of a name and takes it. One that is taken or reserved gets a number, and a name
// without Latin letters gives the plain word.
func (taken *ids) coin(name msg.Text, plain string, reserved func(id string) bool) string {
	const longest = 24 // which leaves room for a number and a prefix
	var words []string
	for _, word := range strings.FieldsFunc(cmp.Or(name.Raw, name.Words["en"], name.Words["it"]), isBetweenWords) {
		word = strings.Map(keepPlain, search.Letters(word))
		if len(words) == 0 {
			word = strings.TrimLeft(word, "0123456789") // an id begins with a letter
		}
		if word != "" && !isSeat(word) && len(strings.Join(append(words, word), "_")) <= longest {
			words = append(words, word)
		}
	}
	stem := cmp.Or(strings.Join(words, "_"), plain)
	id := stem
	for n := 2; slices.Contains(*taken, id) || (reserved != nil && reserved(id)); n++ {
		id = stem + strconv.Itoa(n)
	}
	*taken = append(*taken, id)
	return id
}

func isBetweenWords(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

// keepPlain is a mapping that drops all but a to z and the digits.
func keepPlain(r rune) rune {
	if (r >= 'a' && r <= 'z') || (r >= '0' && r <= '9') {
		return r
	}
	return -1
}
