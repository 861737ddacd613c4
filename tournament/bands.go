package tournament

import (
	"maps"
	"regexp"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// band gives the points for a game won by at least from victory points.
type band struct {
	from, winner, loser int
}

// bands turn a difference in victory points into points. They ascend from 0.
type bands []band

func (b bands) last() band { return b[len(b)-1] }

// points returns what each seat takes from a game that was played.
func (b bands) points(score rules.Score) (points [2]int) {
	band := b[0]
	winner, won := score.Winner().Seat()
	if won {
		vp := score.VP()
		for _, next := range b {
			if score.Named != rules.Nobody || vp[winner]-vp[winner.Other()] >= next.from {
				band = next
			}
		}
	}
	points[winner], points[winner.Other()] = band.winner, band.loser
	return points
}

var bandPattern = regexp.MustCompile(`^(\d{1,5}):(\d{1,3})[-–](\d{1,3})$`)

func parseBands(text string) (bands, error) {
	var bands bands
	for item := range strings.SplitSeq(strings.ReplaceAll(text, " ", ""), ",") {
		refuse := func(problem msg.Text) error { return bandsSetting().Refuse(problem.Str("Value", item)) }
		parts := bandPattern.FindStringSubmatch(item)
		if parts == nil {
			return nil, refuse(msg.Key("bands.form"))
		}
		var band band
		for i, figure := range []*int{&band.from, &band.winner, &band.loser} {
			*figure, _ = strconv.Atoi(parts[i+1]) // the pattern allows only a few digits
		}
		refuseBand := func(problem msg.Text) error {
			return bandsSetting().Refuse(problem.With("Value", msg.Named(item, band.text())))
		}
		switch {
		case len(bands) == 0 && (band.from != 0 || band.winner != band.loser):
			return nil, refuse(msg.Key("bands.first"))
		case len(bands) > 0 && band.from <= bands.last().from:
			return nil, refuseBand(msg.Key("bands.order"))
		case band.winner < band.loser:
			return nil, refuseBand(msg.Key("bands.loser"))
		}
		bands = append(bands, band)
	}
	return bands, nil
}

func (b band) text() msg.Text {
	if b.from == 0 && b.winner == b.loser {
		return msg.Key("bands.said.draw").Int("Points", b.winner)
	}
	return msg.Key("bands.said.lead").Int("Lead", b.from).Int("Winner", b.winner).Int("Loser", b.loser)
}

// BandsText says in words what a game is worth.
func (s Settings) BandsText() msg.Text {
	if b := s.bands; len(b) == 2 && b[1].from == 1 {
		return msg.Key("bands.said.plain").Int("Win", b[1].winner).Int("Draw", b[0].winner).Int("Loss", b[1].loser)
	}
	texts := make([]msg.Text, len(s.bands))
	for i, b := range s.bands {
		texts[i] = b.text()
	}
	return msg.All(texts)
}

// Doubt says what is odd about the settings, if anything: a draw that is worth more than a win, or a bye
// that is worth more than any.
func (s Settings) Doubt() msg.Text {
	if b := s.bands; len(b) > 1 && b[0].winner > b[1].winner && !s.ownPoints {
		return msg.Key("change.rich_draw").Int("Draw", b[0].winner).Int("Win", b[1].winner)
	}
	if best := s.bands.last().winner; s.byePoints > best && !s.ownPoints {
		return msg.Key("change.rich_bye").Int("Bye", s.byePoints).Int("Win", best)
	}
	return msg.Text{}
}

// presets are the usual ways to score. The first is the default.
var presets = []struct {
	id     string
	values rules.Values
}{
	{"win-draw-loss", rules.Values{"bands": "0:1-1,1:3-0"}},
	{"narrow-clear", rules.Values{"bands": "0:1-1,1:3-0,12:5-0"}},
	{"20-0", rules.Values{
		"bands":      "0:10-10,2:11-9,5:12-8,8:13-7,11:14-6,14:15-5,17:16-4,20:17-3,23:18-2,26:19-1,29:20-0",
		"bye_points": "14",
	}},
	{"20-0-by-5", rules.Values{
		"bands":      "0:10-10,6:11-9,11:12-8,16:13-7,21:14-6,26:15-5,31:16-4,36:17-3,41:18-2,46:19-1,51:20-0",
		"bye_points": "14",
	}},
}

func bandsSetting() rules.Setting {
	s := rules.Setting{Key: "bands", Kind: rules.FreeText, Default: presets[0].values["bands"]}
	for _, p := range presets {
		s.Choices = append(s.Choices, rules.Choice{ID: p.id, Label: msg.Key("setting.bands." + p.id)})
	}
	return s
}

// presetValues returns the settings that one of the choices of "bands" stands for, or nil.
func presetValues(id string) rules.Values {
	for _, p := range presets {
		if p.id == id {
			return maps.Clone(p.values)
		}
	}
	return nil
}

// expandPreset replaces a preset's name with its values, and takes away whatever the preset that is
// being left had brought with it. What is given beside the name wins.
func expandPreset(values, chosen rules.Values) rules.Values {
	name, given := values["bands"]
	preset := presetValues(name)
	if !given || (preset == nil && name != "") {
		return values
	}
	expanded := rules.Values{}
	for _, old := range presets {
		for key, value := range old.values {
			if old.values["bands"] == chosen["bands"] && value == chosen[key] {
				expanded[key] = ""
			}
		}
	}
	maps.Copy(expanded, preset)
	maps.Copy(expanded, values)
	expanded["bands"] = preset["bands"]
	return expanded
}
