package randomday

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/rules"
)

// typedSettings has values for the settings whose description does not say what they take.
var typedSettings = map[string][]string{
	"name":         {"Sample Cup", "=1+1"},
	"overall":      {"points", "points + painting / 2", "points / sporting"},
	"match_points": {"3-1-0", "1-0-0"},
	"match_cap":    {"2-7", "0-5"},
	"fee":          {"15", "12,50 €"},
	"place":        {"Sample Hall"},
	"date":         {"2027-03-14", "17/01/2027"},
	"timetable":    {"9:30 Round 1; 12:00 Lunch"},
	"bands":        {"20-0", "narrow-clear", "0:0-0,1:1-0"},
	"stock":        {"wood:40,house:9", "wood:5,hill:3,hedge:10", "hill:7,ruin:2,wall:4"},
	"piece_sizes":  {"wood:20x15", "house:14x10,hill:20x20"},
}

// weightySettings are those that change the most, and are picked more often.
var weightySettings = []string{"stock", "scenarios", "format", "tiebreaks", "cut", "rounds"}

// settings picks one or two of the event's settings, with values.
func (d day) settings() rules.Values {
	var all, weighty rules.Settings
	for _, group := range d.Event().SettingGroups() {
		for _, s := range group.Settings {
			if s.Key == "team_size" { // team days have it from the start
				continue
			}
			all = append(all, s)
			if slices.Contains(weightySettings, s.Key) {
				weighty = append(weighty, s)
			}
		}
	}
	values := rules.Values{}
	for _, s := range []rules.Setting{pick(d, weighty), pick(d, all)}[d.IntN(2):] {
		values[s.Key] = d.valueOf(s)
	}
	return values
}

func (d day) valueOf(s rules.Setting) string {
	switch {
	case d.oneIn(6):
		return "" // the default
	case s.Kind == rules.OneOf:
		return pick(d, s.Choices).ID
	case s.Kind == rules.Number:
		usual, _ := strconv.Atoi(s.Default) // 0 if there is none
		return strconv.Itoa(min(s.Max, max(s.Min, usual-2)+d.IntN(9)))
	case s.Kind == rules.ListOf:
		var ids []string
		for _, i := range d.Perm(len(s.Choices))[:1+d.IntN(min(3, len(s.Choices)))] {
			ids = append(ids, s.Choices[i].ID)
		}
		return strings.Join(ids, ",")
	case typedSettings[s.Key] == nil:
		d.t.Fatalf("typedSettings has no values for %s", s.Key)
	}
	return pick(d, typedSettings[s.Key])
}
