package judging

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbitro/internal/formula"
	"arbitro/internal/judged"
	"arbitro/internal/msg"
)

// The limits of a category.
const (
	DefaultMax     = 10
	mostCategories = 20
	MostMark       = 1000
	mostItems      = 12
	mostChoices    = 5
	longestID      = 40
)

// InOrder lists the categories in the order in which they were added.
func (r Records) InOrder() []Category {
	return slices.SortedStableFunc(slices.Values(r.Categories), func(a, b Category) int { return a.Position - b.Position })
}

// Category finds a category by its id, or else by its name.
func (r Records) Category(word string) (Category, error) {
	for _, text := range []func(Category) string{func(c Category) string { return c.ID }, func(c Category) string { return c.Name }} {
		if i := slices.IndexFunc(r.Categories, func(c Category) bool { return sameName(text(c), word) }); i >= 0 {
			return r.Categories[i], nil
		}
	}
	if len(r.Categories) == 0 {
		return Category{}, msg.NotFound(msg.Key("category.none"))
	}
	var ids []string
	for _, c := range r.InOrder() {
		ids = append(ids, c.ID)
	}
	return Category{}, msg.NotFound(msg.Key("category.unknown").Str("Value", word).With("Choices", msg.AnyOf(ids)))
}

// AddCategory adds a category after the others, and returns it as it is kept. Its id is made from its
// name if it has none, and the other way round.
func (r *Records) AddCategory(c judged.Category) (judged.Category, error) {
	if len(r.Categories) == mostCategories {
		return c, msg.Invalid(msg.Key("category.too_many").Int("Limit", mostCategories))
	}
	if c.ID == "" {
		c.ID = r.freeID(c.Name)
	} else {
		c.Name = cmp.Or(c.Name, c.ID)
	}
	if !canBeID(c.ID) {
		return c, msg.Invalid(msg.Key("category.bad_id").Str("Value", c.ID).Str("Example", r.freeID(c.ID)))
	}
	if _, err := r.Category(c.ID); err == nil {
		return c, msg.Conflict(msg.Key("category.taken").Str("Name", c.ID))
	}
	last := 0
	for _, other := range r.Categories {
		last = max(last, other.Position)
	}
	c.Public = false
	return r.keep(Category{c, last + 1})
}

// EditCategory changes the category with c's id, unless a mark or a ballot would no longer fit it.
func (r *Records) EditCategory(c judged.Category) (judged.Category, error) {
	was, err := r.Category(c.ID)
	if err != nil {
		return c, err
	}
	c.ID, c.Public = was.ID, was.Public
	kept, err := r.keep(Category{c, was.Position})
	if err == nil && r.checkEntered() != nil {
		err = msg.Conflict(msg.Key("category.in_use").Str("Name", was.Name))
	}
	return kept, err
}

// RemoveCategory removes a category with its marks, its votes and its prizes.
func (r *Records) RemoveCategory(id string) {
	remove(&r.Categories, func(c Category) bool { return c.ID == id })
	remove(&r.Marks, func(m Mark) bool { return m.Category == id })
	remove(&r.Votes, func(v Vote) bool { return v.Category == id })
	for _, p := range r.PrizesOf(id) {
		r.RemovePrize(p.Title)
	}
}

// InUse reports whether a category has any mark or vote.
func (r Records) InUse(id string) bool {
	return len(inCategory(r.Marks, id))+len(inCategory(r.Votes, id)) > 0
}

func (r *Records) keep(c Category) (kept judged.Category, err error) {
	c.Name, err = cleanText(c.Name)
	if err != nil {
		return kept, err
	}
	if c.Name == "" {
		return kept, msg.Invalid(msg.Key("category.no_name"))
	}
	if slices.ContainsFunc(r.Categories, func(o Category) bool { return o.ID != c.ID && (sameName(o.Name, c.Name) || sameName(o.ID, c.Name)) }) {
		return kept, msg.Conflict(msg.Key("category.taken").Str("Name", c.Name))
	}
	if c.ByVotes() {
		err = c.checkVoting()
	} else {
		err = c.settleMarking()
	}
	if err != nil {
		return kept, err
	}
	put(&r.Categories, c)
	return c.Category, nil
}

func (c Category) checkVoting() error {
	switch {
	case c.Max != 0 || len(c.Checklist) > 0:
		return msg.Invalid(msg.Key("category.both_kinds"))
	case len(c.Weights) > mostChoices || slices.Min(c.Weights) < 1 || slices.Max(c.Weights) > MostMark ||
		!slices.IsSortedFunc(c.Weights, func(a, b int) int { return b - a }):
		return badWeights()
	}
	return nil
}

func badWeights() error {
	return msg.Invalid(msg.Key("category.weights").Int("Choices", mostChoices).Int("Max", MostMark))
}

// settleMarking cleans the checklist, and works out the highest mark from it.
func (c *Category) settleMarking() (err error) {
	if c.OpponentsOnly {
		return msg.Invalid(msg.Key("category.opponents_need_votes"))
	}
	if len(c.Checklist) == 1 || len(c.Checklist) > mostItems {
		return msg.Invalid(msg.Key("category.checklist_length").Int("Limit", mostItems))
	}
	c.Checklist = slices.Clone(c.Checklist)
	sum := 0
	for i, item := range c.Checklist {
		c.Checklist[i].Name, err = cleanText(item.Name)
		if err != nil {
			return err
		}
		if c.Checklist[i].Name == "" || item.Max < 1 || item.Max > MostMark {
			return msg.Invalid(msg.Key("category.item").Str("Value", item.Name).Int("Max", MostMark))
		}
		sum += item.Max
	}
	if sum > 0 && c.Max != 0 && c.Max != sum {
		return msg.Invalid(msg.Key("category.checklist_sum").Int("Sum", sum).Int("Max", c.Max))
	}
	c.Max = cmp.Or(sum, c.Max, DefaultMax)
	if c.Max < 1 || c.Max > MostMark {
		return msg.Invalid(msg.Key("category.max").Int("Max", MostMark))
	}
	return nil
}

func canBeID(word string) bool {
	return len(word) <= longestID && formula.CanName(word) && !sameName(word, pointsName) && !sameName(word, judged.OverallID)
}

// freeID makes an id of a name: "Best painted" gives best_painted.
func (r Records) freeID(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	id := strings.Join(words[:min(len(words), 3)], "_")
	for n := 1; ; n++ {
		if _, taken := r.Category(id); canBeID(id) && taken != nil {
			return id
		}
		id = "category" + strconv.Itoa(n)
	}
}

// ParseWeights reads what each choice on a ballot is worth, as in "2,1".
func ParseWeights(text string) (weights []int, err error) {
	for _, word := range strings.FieldsFunc(text, func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
		weight, err := strconv.Atoi(word)
		if err != nil {
			return nil, badWeights()
		}
		weights = append(weights, weight)
	}
	if len(weights) == 0 {
		return nil, badWeights()
	}
	return weights, nil
}

// ParseChecklist reads lines that each end in their highest mark, as in "Bases 5" or "Bases=5". It
// passes over empty ones.
func ParseChecklist(lines []string) (items []judged.Item, err error) {
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		at := strings.LastIndexAny(line, " \t=:")
		most, err := strconv.Atoi(line[at+1:])
		if at < 0 || err != nil {
			return nil, msg.Invalid(msg.Key("category.item").Str("Value", line).Int("Max", MostMark))
		}
		items = append(items, judged.Item{Name: strings.TrimRight(line[:at], " \t=:"), Max: most})
	}
	return items, nil
}
