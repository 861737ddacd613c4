package season

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Values holds settings by key, as they are typed.
type Values map[string]string

// The keys of the settings.
const (
	NameSetting        = "name"
	PointsSetting      = "points"
	BestSetting        = "best"
	LeastEventsSetting = "least_events"
	RatingSetting      = "rating"
	EloStartSetting    = "elo_start"
	EloKSetting        = "elo_k"
	PaperSetting       = "paper"
)

// Settings are a season's settings, with the defaults filled in.
type Settings struct {
	Name           string
	Scoring        Scoring
	Best           int // how many of a person's events count; 0 for all
	LeastEvents    int
	Rating         RatingSystem
	EloStart, EloK int
	Paper          string

	// Values holds every setting as it is typed.
	Values Values
}

// definition is a setting's default, and the way to read it into Settings.
type definition struct {
	key, usual string
	read       func(typed string) error
}

func (s *Settings) definitions() []definition {
	const mostEvents = 10_000
	return []definition{
		{NameSetting, "", func(typed string) (err error) {
			s.Name, err = cleanName(typed)
			return err
		}},
		{PointsSetting, ShareOfField, func(typed string) (err error) {
			s.Scoring, err = readScoring(typed)
			return err
		}},
		{BestSetting, "0", numberInto(&s.Best, 0, mostEvents)},
		{LeastEventsSetting, "1", numberInto(&s.LeastEvents, 0, mostEvents)},
		{RatingSetting, string(Unrated), choiceInto(&s.Rating, RatingSystems()...)},
		{EloStartSetting, "1500", numberInto(&s.EloStart, 1, 10_000)},
		{EloKSetting, "32", numberInto(&s.EloK, 1, 400)},
		{PaperSetting, "a4", choiceInto(&s.Paper, "a4", "letter")},
	}
}

func cleanName(text string) (string, error) { return plaintext.Clean(text, tournament.MaxNameLength) }

func numberInto(target *int, least, most int) func(string) error {
	return func(typed string) error {
		n, err := strconv.Atoi(typed)
		if err != nil || n < least || n > most {
			return outOfRange(plaintext.Excerpt(typed), least, most)
		}
		*target = n
		return nil
	}
}

func outOfRange(value string, least, most int) error {
	return msg.Invalid(msg.Key("value.number").Str("Value", value).Int("Min", least).Int("Max", most))
}

func choiceInto[C ~string](target *C, choices ...C) func(string) error {
	return func(typed string) error {
		*target = C(strings.ToLower(typed))
		if !slices.Contains(choices, *target) {
			return msg.Invalid(msg.Key("value.choice").Str("Value", plaintext.Excerpt(typed)).With("Choices", msg.AnyOf(choices)))
		}
		return nil
	}
}

// SettingKeys lists the settings in the order in which they are shown.
func SettingKeys() (keys []string) {
	for _, d := range new(Settings).definitions() {
		keys = append(keys, d.key)
	}
	return keys
}

// SettingLabel returns a setting's name.
func SettingLabel(key string) msg.Text { return msg.Key("season.setting." + key) }

// SettingHelp returns the line that explains a setting.
func SettingHelp(key string) msg.Text { return msg.Key("season.setting." + key + ".help") }

// Describe words the value of a setting.
func (s Settings) Describe(key string) msg.Text {
	switch value := s.Values[key]; {
	case key == RatingSetting:
		return s.Rating.Name()
	case key == PointsSetting && value == ShareOfField:
		return msg.Key("season.scoring.share")
	case key == PointsSetting && value == OwnPoints:
		return msg.Key("season.scoring.own")
	case key == BestSetting && s.Best == 0:
		return msg.Key("season.all_events")
	default:
		return msg.Raw(value)
	}
}

// Set changes settings. An empty value brings back the default.
func (s *Season) Set(chosen Values) error {
	settings := Settings{Values: Values{}}
	for _, stored := range s.state.Settings {
		settings.Values[stored.Name] = stored.Value
	}
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.Contains(SettingKeys(), key) {
			return msg.NotFound(msg.Key("value.no_setting").Str("Key", key).With("Keys", msg.AnyOf(SettingKeys())))
		}
		settings.Values[key] = strings.TrimSpace(chosen[key])
	}
	var stored []Setting
	for _, d := range settings.definitions() {
		value := cmp.Or(settings.Values[d.key], d.usual)
		if err := d.read(value); err != nil {
			return msg.Invalid(msg.Key("value.setting").With("Label", SettingLabel(d.key)).Str("Key", d.key).With("Problem", msg.TextOf(err)))
		}
		settings.Values[d.key] = plaintext.Tidy(value)
		include(&stored, Setting{d.key, settings.Values[d.key]})
	}
	s.settings, s.state.Settings = settings, stored
	return nil
}
