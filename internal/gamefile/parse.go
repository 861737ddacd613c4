package gamefile

import (
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
)

// The limits of a file. They keep a sheet to a page, and bound the work of reading and of scoring.
const (
	MostFields   = 20 // of the game, and again of each mission
	MostMissions = 30

	mostKilobytes  = 128
	mostChoices    = 10 // each has a digit at the desk
	mostLines      = 30
	mostParameters = 16
	mostArmies     = 100
	mostExamples   = 100
	mostParagraphs = 12
	mostTurns      = 32
	longestLabel   = 120
	longestText    = 3000
	largestNumber  = 999_999 // six digits, as the desk's sheet takes
	usualMax       = 9999
	mostPoints     = 99_999
)

// parse reads what a file says, without looking into its formulas.
func parse(source rules.Source) (*Definition, error) {
	if len(source.Text) > mostKilobytes<<10 {
		return nil, disk.TooLarge(source.Name, mostKilobytes)
	}
	t, err := tomlfile.Open(source)
	if err != nil {
		return nil, err
	}
	t.Require("id", "name")
	d := &Definition{
		at: t, ID: t.ID("id"), Name: label(t, "name"), Credit: text(t, "credit"),
		About:      tomlfile.List(t, "about", 0, mostParagraphs, text),
		Armies:     tomlfile.List(t, "armies", 0, mostArmies, label),
		defaultsAt: t.Table("defaults"), Defaults: rules.Values{},
		Factions:   parseFactions(t),
		Parameters: tables(t, "parameter", mostParameters, parseParameter),
		Sheet:      parseSheet(t),
		Checks:     tables(t, "check", mostLines, parseCheck),
		Points:     tables(t, "points", mostLines, parseLine),
		Counters:   tables(t, "counter", rules.MostCounters, parseCounter),
		Missions:   tables(t, "mission", MostMissions, parseMission),
		Examples:   tables(t, "example", mostExamples, parseExample),
	}
	for _, key := range d.defaultsAt.Keys() {
		d.Defaults[key] = d.defaultsAt.Typed(key)
	}
	if t.Has("result") {
		result := t.Table("result")
		result.Require("wins")
		d.Wins = Line{at: result, Value: formulaIn(result, "wins"), Note: text(result, "note")}
	}
	return d, t.Err()
}

// tables reads each of the tables under a heading in double brackets.
func tables[T any](t *tomlfile.Table, key string, most int, read func(*tomlfile.Table) T) []T {
	return tomlfile.List(t, key, 0, most, func(items *tomlfile.Table, i string) T { return read(items.Table(i)) })
}

func label(t *tomlfile.Table, key string) msg.Text { return textUpTo(t, key, longestLabel) }
func text(t *tomlfile.Table, key string) msg.Text  { return textUpTo(t, key, longestText) }

func textUpTo(t *tomlfile.Table, key string, longest int) msg.Text {
	words := t.Text(key)
	tooLong := func(s string) bool { return utf8.RuneCountInString(s) > longest }
	if tooLong(words.Raw) || slices.ContainsFunc(slices.Collect(maps.Values(words.Words)), tooLong) {
		t.Fail(key, msg.Key("gamefile.too_long").Int("Limit", longest))
	}
	return words
}

// oneOf reads one of some words, and names any other that it finds.
func oneOf[S ~string](t *tomlfile.Table, key string, choices ...S) S {
	word := t.Typed(key)
	if t.Has(key) && !slices.Contains(choices, S(word)) {
		t.Fail(key, because(msg.Key("value.choice").Str("Value", plaintext.Shorten(word, plaintext.AtMost(longestLabel))).With("Choices", msg.AnyOf(choices))))
	}
	return S(word)
}

// formulaIn reads a formula as it is written. One that is there must say something.
func formulaIn(t *tomlfile.Table, key string) string {
	written := t.Typed(key)
	if written == "" && t.Has(key) {
		t.Fail(key, because(msg.Key("formula.empty")))
	}
	return written
}

// because is the problem of a key whose value was refused in a sentence of its own.
func because(cause msg.Text) msg.Text { return msg.Key(becauseKey).With("Cause", cause) }

const becauseKey = "gamefile.because"

func parseFactions(t *tomlfile.Table) []Faction {
	var taken ids
	factions := tables(t, "faction", mostLines, func(t *tomlfile.Table) Faction {
		t.Require("id", "name")
		id := t.ID("id")
		taken.claim(t, id, isAnswerToWho(id))
		return Faction{ID: rules.Faction(id), Name: label(t, "name"), Armies: tomlfile.List(t, "armies", 0, mostArmies, label)}
	})
	if len(factions) != 0 && len(factions) != 2 {
		t.Fail("faction", msg.Key("gamefile.two_factions"))
	}
	return factions
}

func parseParameter(t *tomlfile.Table) Parameter {
	t.Require("id", "label", "default")
	p := Parameter{at: t, ID: t.ID("id"), Label: label(t, "label"), Note: text(t, "note")}
	p.Default = t.Number("default", -largestNumber, largestNumber, 0)
	p.Min = t.Number("min", -largestNumber, p.Default, min(0, p.Default))
	p.Max = t.Number("max", p.Default, largestNumber, largestNumber)
	return p
}

func parseSheet(t *tomlfile.Table) Sheet {
	return Sheet{Fields: tables(t, "field", MostFields, parseField), VP: tables(t, "vp", mostLines, parseLine)}
}

func parseField(t *tomlfile.Table) Field {
	t.Require("id", "label", "kind")
	f := Field{
		at: t, ID: t.ID("id"), Label: label(t, "label"), Note: label(t, "note"),
		Kind: oneOf(t, "kind", Number, Who, Choice),
	}
	switch f.Kind {
	case Number:
		f.Min = t.Number("min", -largestNumber/10, largestNumber, 0) // the minus takes a digit's place
		f.Max = t.Number("max", f.Min, largestNumber, max(f.Min, usualMax))
		if t.Has("default") {
			f.Default = strconv.Itoa(t.Number("default", f.Min, f.Max, f.Min))
		}
		return f
	case Who:
		f.Both, f.None = t.Flag("both"), label(t, "none")
	case Choice:
		t.Require("choices")
		f.Choices = parseOptions(t)
	default: // the kind is the mistake, and not the keys that go with the one that was meant
		for _, key := range []string{"min", "max", "default", "both", "none", "choices"} {
			t.Has(key)
		}
		return f
	}
	f.Default = oneOf(t, "default", f.answers()...)
	if isSeat(f.Default) {
		t.Fail("default", msg.Key("gamefile.default_seat"))
	}
	return f
}

func parseOptions(t *tomlfile.Table) []Option {
	var taken ids
	return tomlfile.List(t, "choices", 2, mostChoices, func(items *tomlfile.Table, i string) Option {
		t := items.Table(i)
		t.Require("id", "label")
		option := Option{ID: t.ID("id"), Label: label(t, "label")}
		if isSeat(option.ID) {
			t.Fail("id", msg.Key("gamefile.choice_seat").Str("Value", option.ID))
		}
		taken.claim(t, option.ID, false)
		return option
	})
}

func parseLine(t *tomlfile.Table) Line {
	t.Require("label", "value")
	return Line{at: t, Label: label(t, "label"), Value: formulaIn(t, "value"), Note: text(t, "note")}
}

func parseCheck(t *tomlfile.Table) Check {
	t.Require("holds", "message")
	return Check{at: t, Holds: formulaIn(t, "holds"), Message: text(t, "message"), Field: t.ID("field")}
}

func parseCounter(t *tomlfile.Table) Counter {
	t.Require("id")
	return Counter{ID: t.ID("id"), Line: parseLine(t), Short: label(t, "short"), Bye: formulaIn(t, "bye")}
}

func parseMission(t *tomlfile.Table) Mission {
	t.Require("id", "name")
	return Mission{
		at: t, ID: rules.ScenarioID(t.ID("id")), Name: label(t, "name"), Text: text(t, "text"),
		Special: tomlfile.List(t, "special", 0, mostParagraphs, text), Turns: t.Number("turns", 1, mostTurns, 0),
		Roles: t.Flag("roles"), Picture: t.Typed("picture"), Sheet: parseSheet(t),
	}
}

func parseExample(t *tomlfile.Table) Example {
	t.Require("answers")
	pair := func(t *tomlfile.Table, key string) *[2]int {
		if !t.Has(key) {
			return nil
		}
		return new(t.Pair(key, -rules.MostJudgedVP, rules.MostJudgedVP))
	}
	x := Example{
		at: t, Answers: t.Typed("answers"), Set: t.Typed("set"), Mission: t.ID("mission"), Counts: map[string][2]int{},
		VP: pair(t, "vp"), Points: pair(t, "points"), Winner: oneOf(t, "winner", string(rules.OnlyA), string(rules.OnlyB), drawn),
	}
	counters := t.Table("counters")
	for _, id := range counters.Keys() {
		x.Counts[id] = *pair(counters, id)
	}
	return x
}
