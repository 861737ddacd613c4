package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// Values holds settings by key, as they are typed.
type Values map[string]string

// Number returns a numeric setting, or 0 if it is empty.
func (v Values) Number(key string) int {
	n, _ := strconv.Atoi(v[key]) // Resolve has checked it
	return n
}

// List returns the items of a list setting.
func (v Values) List(key string) []string { return splitList(v[key]) }

// SettingKind says what a setting takes.
type SettingKind int

// The kinds of setting.
const (
	OneOf    SettingKind = iota // one of Choices
	ListOf                      // some of Choices, in order, with commas between
	Number                      // a whole number from Min to Max
	FreeText                    // text that its owner parses; Choices are presets
)

// Setting describes one thing that the organiser can choose. Its label is "setting.KEY" in the
// catalogues, and the line that explains it is "setting.KEY.help".
type Setting struct {
	Key      string
	Kind     SettingKind
	Default  string // empty where the program works it out
	Choices  []Choice
	Min, Max int
	// OfTerrain marks a setting that goes with the organiser's terrain from one event to the next.
	// Those that are FreeText are the ones that Terrain.Inventory writes.
	OfTerrain bool
	// Title and Explanation take the place of the catalogues' words, for a setting from a game file.
	Title, Explanation msg.Text
}

// ChoiceSetting describes a setting whose first choice is the default. The choices are labelled
// "setting.KEY.CHOICE" in the catalogues.
func ChoiceSetting(key string, choices ...string) Setting {
	s := Setting{Key: key, Kind: OneOf, Default: choices[0]}
	for _, id := range choices {
		s.Choices = append(s.Choices, Choice{ID: id, Label: msg.Key("setting." + key + "." + id)})
	}
	return s
}

// Label returns the setting's name.
func (s Setting) Label() msg.Text {
	if !s.Title.IsZero() {
		return s.Title
	}
	return msg.Key("setting." + s.Key)
}

// Help returns the line that explains the setting.
func (s Setting) Help() msg.Text {
	if !s.Title.IsZero() {
		return s.Explanation
	}
	return msg.Key("setting." + s.Key + ".help")
}

// Refuse makes the error for a value that the setting cannot take.
func (s Setting) Refuse(problem msg.Text) error {
	return msg.Invalid(msg.Key("value.setting").With("Label", s.Label()).Str("Key", s.Key).With("Problem", problem))
}

func (s Setting) spell(value string) (string, msg.Text) {
	switch s.Kind {
	case OneOf:
		return spellChoice(strings.ToLower(value), s.Choices)
	case Number:
		return spellNumber(value, s.Min, s.Max)
	case ListOf:
		items := splitList(strings.ToLower(value))
		for i, item := range items {
			if _, wrong := spellChoice(item, s.Choices); !wrong.IsZero() {
				return "", wrong
			}
			if slices.Contains(items[:i], item) {
				return "", msg.Key("value.repeated").Str("Value", item)
			}
		}
		return strings.Join(items, ","), msg.Text{}
	default:
		return value, msg.Text{}
	}
}

func splitList(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// Settings is a list of settings, in the order in which they are shown.
type Settings []Setting

// Find returns the setting with a key.
func (ss Settings) Find(key string) (Setting, bool) {
	i := slices.IndexFunc(ss, func(s Setting) bool { return s.Key == key })
	if i < 0 {
		return Setting{}, false
	}
	return ss[i], true
}

// Resolve returns a value for every setting: the chosen one, checked, or else the default. Chosen
// values for other keys are left for RefuseUnknown.
func (ss Settings) Resolve(chosen Values) (Values, error) {
	values := make(Values, len(ss))
	for _, s := range ss {
		values[s.Key] = s.Default
		if value := strings.TrimSpace(chosen[s.Key]); value != "" {
			spelt, wrong := s.spell(value)
			if !wrong.IsZero() {
				return nil, s.Refuse(wrong)
			}
			values[s.Key] = spelt
		}
	}
	return values, nil
}

// RefuseUnknown returns an error if a value was chosen for a key that is not among the settings.
func (ss Settings) RefuseUnknown(chosen Values) error {
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		if _, known := ss.Find(key); !known {
			keys := make([]string, len(ss))
			for i, s := range ss {
				keys[i] = s.Key
			}
			return msg.NotFound(msg.Key("value.no_setting").Str("Key", key).With("Keys", msg.AnyOf(keys)))
		}
	}
	return nil
}

// With returns the game's rules under the chosen settings. Keys that are not the game's are ignored.
func (g Game) With(chosen Values, scenarios ...Source) (Rules, error) {
	values, err := g.Settings.Resolve(chosen)
	if err != nil {
		return nil, err
	}
	return g.Configure(Config{Values: values, Scenarios: scenarios})
}
