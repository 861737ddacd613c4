package judging

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

const whole Hundredths = 100

// Float returns the mark as an ordinary number.
func (h Hundredths) Float() float64 { return float64(h) / float64(whole) }

var markPattern = regexp.MustCompile(`^(\d{1,6})(?:[.,](\d{1,2}))?$`)

// ParseMark reads a mark, or its parts. Each may have two decimals, after a point or a comma.
func ParseMark(words []string) (parts []Hundredths, err error) {
	for _, word := range words {
		found := markPattern.FindStringSubmatch(strings.TrimSpace(word))
		if found == nil {
			return nil, msg.Invalid(msg.Key("mark.not_a_mark").Str("Value", plaintext.Shorten(word, plaintext.AtMost(20))))
		}
		n, _ := strconv.Atoi(found[1] + (found[2] + "00")[:2]) // only digits, and few
		parts = append(parts, Hundredths(n))
	}
	return parts, nil
}

// Total adds up the mark's parts.
func (m Mark) Total() (sum Hundredths) {
	for _, part := range m.Parts {
		sum += part
	}
	return sum
}

// MarksOf lists a player's marks in a category, by judge.
func (r Records) MarksOf(category string, id tournament.PlayerID) []Mark {
	return ofPlayer(r.Marks, category, id)
}

// MarkBy returns the mark that one judge has given a player.
func (r Records) MarkBy(category string, id tournament.PlayerID, judge string) (Mark, bool) {
	marks := r.MarksOf(category, id)
	if i := slices.IndexFunc(marks, func(m Mark) bool { return sameName(m.Judge, judge) }); i >= 0 {
		return marks[i], true
	}
	return Mark{}, false
}

// SetMark records a mark, in place of any that its judge has given the player. With no parts it only
// takes that one back.
func (r *Records) SetMark(event *tournament.Event, m Mark) error {
	c, err := r.Category(m.Category)
	if err != nil {
		return err
	}
	if c.ByVotes() {
		return msg.Invalid(msg.Key("mark.by_votes").Str("Category", c.Name))
	}
	m.Judge, err = cleanText(m.Judge)
	if err != nil {
		return err
	}
	m.Category, m.Parts = c.ID, slices.Clone(m.Parts)
	old, marked := r.MarkBy(c.ID, m.Player, m.Judge)
	if marked {
		m.Judge = old.Judge
	}
	if len(m.Parts) == 0 {
		if !remove(&r.Marks, func(other Mark) bool { return other.Key() == m.Key() }) {
			return msg.NotFound(msg.Key("mark.none").Str("Name", event.Player(m.Player).Name).Str("Category", c.Name))
		}
		return nil
	}
	if err := checkCandidate(event.Player(m.Player)); err != nil {
		return err
	}
	if err := c.checkMark(m); err != nil {
		return err
	}
	put(&r.Marks, m)
	return nil
}

// checkMark takes a bare total even where there is a checklist, as the desk takes one for a score sheet.
func (c Category) checkMark(m Mark) error {
	if len(m.Parts) == 1 {
		return checkPart(m.Parts[0], c.Name, c.Max)
	}
	if len(m.Parts) != len(c.Checklist) {
		return msg.Invalid(msg.Key("mark.parts").Str("Category", c.Name).Count(max(1, len(c.Checklist))))
	}
	for i, item := range c.Checklist {
		if err := checkPart(m.Parts[i], item.Name, item.Max); err != nil {
			return err
		}
	}
	return nil
}

func checkPart(part Hundredths, name string, most int) error {
	if part < 0 || part > Hundredths(most)*whole {
		return msg.Invalid(msg.Key("mark.range").Str("Name", name).Int("Max", most))
	}
	return nil
}

func checkCandidate(p tournament.Player) error {
	switch {
	case p.ID == 0:
		return msg.NotFound(msg.Key("player.gone"))
	case !canBeJudged(p):
		return msg.Invalid(msg.Key("judging.not_ranked").Str("Name", p.Name))
	}
	return nil
}

func canBeJudged(p tournament.Player) bool { return !p.StandIn && !p.Disqualified && !p.Waiting }
