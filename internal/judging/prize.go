package judging

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Basis is the ranking that a prize is taken from.
type Basis string

// The rankings that a prize can be taken from.
const (
	InStandings  Basis = "place"  // in a team event, the teams'
	AmongPlayers Basis = "player" // the players' standings, even in a team event
	InCategory   Basis = "category"
	Overall      Basis = "overall"
	InFaction    Basis = "faction"
	WithArmy     Basis = "army"
	AmongClubs   Basis = "club"
	FromLast     Basis = "last" // among those who stayed to the end
)

// Bases lists them all.
func Bases() []Basis {
	return []Basis{InStandings, AmongPlayers, InCategory, Overall, InFaction, WithArmy, AmongClubs, FromLast}
}

// HasSubject reports whether a rule must also say which category, faction or army it means.
func (b Basis) HasSubject() bool { return b == InCategory || b == InFaction || b == WithArmy }

const mostPrizes = 200

// PrizesInOrder lists the prizes, the greatest first.
func (r Records) PrizesInOrder() []Prize {
	return slices.SortedStableFunc(slices.Values(r.Prizes), func(a, b Prize) int { return a.Position - b.Position })
}

// PrizesOf lists the prizes of a category.
func (r Records) PrizesOf(category string) []Prize {
	return slices.DeleteFunc(r.PrizesInOrder(), func(p Prize) bool { return p.Basis != InCategory || p.Subject != category })
}

// Prize finds a prize by its title.
func (r Records) Prize(title string) (Prize, error) {
	if i := slices.IndexFunc(r.Prizes, func(p Prize) bool { return sameName(p.Title, title) }); i >= 0 {
		return r.Prizes[i], nil
	}
	return Prize{}, msg.NotFound(msg.Key("prize.unknown").Str("Title", title))
}

// AddPrize adds a prize after the others.
func (r *Records) AddPrize(event *tournament.Event, title string, rule Rule) (Prize, error) {
	if len(r.Prizes) == mostPrizes {
		return Prize{}, msg.Invalid(msg.Key("prize.too_many").Int("Limit", mostPrizes))
	}
	last := 0
	for _, p := range r.Prizes {
		last = max(last, p.Position)
	}
	return r.keepPrize(event, Prize{title, last + 1, rule})
}

// EditPrize gives a prize another title or rule. It is then still to be revealed.
func (r *Records) EditPrize(event *tournament.Event, was Prize, title string, rule Rule) (Prize, error) {
	if was.Title == title && was.Rule == rule {
		return was, nil
	}
	r.RemovePrize(was.Title)
	return r.keepPrize(event, Prize{title, was.Position, rule})
}

// RemovePrize removes the prize that has just this title.
func (r *Records) RemovePrize(title string) {
	remove(&r.Prizes, func(p Prize) bool { return p.Title == title })
	remove(&r.Reveals, func(reveal Reveal) bool { return sameName(reveal.Title, title) })
}

// MovePrize makes a prize the first, the second and so on.
func (r *Records) MovePrize(moved Prize, position int) {
	order := slices.DeleteFunc(r.PrizesInOrder(), func(p Prize) bool { return p.Title == moved.Title })
	for i, p := range slices.Insert(order, min(max(position-1, 0), len(order)), moved) {
		p.Position = i + 1
		put(&r.Prizes, p)
	}
}

func (r *Records) keepPrize(event *tournament.Event, p Prize) (_ Prize, err error) {
	p.Title, err = cleanText(p.Title)
	if err != nil {
		return p, err
	}
	if p.Title == "" {
		return p, msg.Invalid(msg.Key("award.title"))
	}
	if _, err := r.Prize(p.Title); err == nil {
		return p, msg.Conflict(msg.Key("prize.taken").Str("Title", p.Title))
	}
	p.Place = cmp.Or(p.Place, 1)
	if p.Place < 1 || p.Place > tournament.MaxPlayers {
		return p, msg.Invalid(msg.Key("prize.place").Int("Max", tournament.MaxPlayers))
	}
	p.Subject, err = r.subjectOf(event, p.Rule)
	if err != nil {
		return p, err
	}
	put(&r.Prizes, p)
	return p, nil
}

// subjectOf checks a rule's subject, and returns it as it is kept.
func (r Records) subjectOf(event *tournament.Event, rule Rule) (string, error) {
	switch rule.Basis {
	case InCategory:
		c, err := r.Category(rule.Subject)
		return c.ID, err
	case InFaction:
		factions := event.Game().Factions
		if i := slices.IndexFunc(factions, func(f rules.Faction) bool { return sameName(string(f), rule.Subject) }); i >= 0 {
			return string(factions[i]), nil
		}
		if len(factions) == 0 {
			return "", msg.Invalid(msg.Key("prize.no_factions"))
		}
		return "", msg.Invalid(msg.Key("value.choice").Str("Value", rule.Subject).With("Choices", msg.AnyOf(factions)))
	case WithArmy:
		army, err := cleanText(rule.Subject)
		if err == nil && army == "" {
			err = msg.Invalid(msg.Key("prize.no_army"))
		}
		return army, err
	default:
		if !slices.Contains(Bases(), rule.Basis) {
			return "", msg.Invalid(msg.Key("value.choice").Str("Value", string(rule.Basis)).With("Choices", msg.AnyOf(Bases())))
		}
		return "", nil
	}
}

// describe says in words who wins by a rule.
func (r Records) describe(rule Rule, game rules.Game) msg.Text {
	subject := msg.Raw(rule.Subject)
	if c, err := r.Category(rule.Subject); err == nil && rule.Basis == InCategory {
		subject = msg.Raw(c.Name)
	} else if rule.Basis == InFaction {
		subject = game.FactionName(rules.Faction(rule.Subject))
	}
	return msg.Key("prize.rule."+string(rule.Basis)).Count(rule.Place).With("Subject", subject)
}

// Reveal notes that the hall has been told who won a prize.
func (r *Records) Reveal(title string) {
	turn := 1
	if len(r.Reveals) > 0 {
		turn += r.Reveals[len(r.Reveals)-1].Turn
	}
	put(&r.Reveals, Reveal{turn, title})
}

// SetPublic makes every category's scores public, or secret.
func (r *Records) SetPublic(public bool) {
	for i := range r.Categories {
		r.Categories[i].Public = public
	}
}

// TakesPhones reports whether a category is still open to marks and ballots from the hall. Once anything
// has been revealed, only the desk can correct one.
func (r Records) TakesPhones(c Category) bool { return !c.Public && len(r.Reveals) == 0 }

// HasRevealed reports whether any prize or any category's scores have been revealed.
func (r Records) HasRevealed() bool {
	return len(r.Reveals) > 0 || slices.ContainsFunc(r.Categories, func(c Category) bool { return c.Public })
}
