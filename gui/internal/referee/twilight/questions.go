package twilight

import (
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/rules"
)

// topic is one kind of question: what it asks for, and how that is put to the calculator.
type topic struct {
	id       string
	named    naming
	sections []rules.Section
	pose     func(given) calc.Question
}

// naming says which countries a topic needs typed.
type naming int

const (
	noCountry naming = iota
	oneCountry
	someCountries
)

// topics lists every question. The first is final scoring, whose form depends on the table.
func topics() []topic {
	var (
		side     = one(sideField("side", rules.Required))
		ops      = one(number("ops", rules.Required))
		die      = one(hinted(number("die", rules.Asked), msg.Key("twilight.field.odds")))
		defcon   = one(number("defcon", rules.Required))
		anyLevel = one(hinted(number("defcon", rules.Asked), msg.Key("twilight.field.optional")))
	)
	return []topic{
		{"final", noCountry, nil, func(g given) calc.Question { return g.final() }},
		{"region", noCountry, []rules.Section{one(regionField()), one(toggle("formosan")), one(toggle("shuttle"))}, func(g given) calc.Question {
			return calc.Region{Region: board.Region(g.number("region")), Influence: g.board, Formosan: g.on("formosan"), Shuttle: g.on("shuttle")}
		}},
		{"control", oneCountry, nil, func(g given) calc.Question { return calc.Control{Country: g.country(), Influence: g.board} }},
		{"coup", oneCountry, []rules.Section{side, ops, die, anyLevel, one(modifier("modifier")), one(number("military", rules.Optional))}, func(g given) calc.Question {
			return calc.Coup{
				Side: *g.side("side"), Country: g.country(), Influence: g.board, Ops: g.number("ops"), Die: g.maybe("die"),
				Modifier: g.number("modifier"), Defcon: g.maybe("defcon"), Military: g.number("military"),
			}
		}},
		{"realign", oneCountry, []rules.Section{side, pair(number("dice", rules.Asked)), anyLevel, pair(modifier("modifier"))}, func(g given) calc.Question {
			q := calc.Realign{Side: g.side("side"), Country: g.country(), Influence: g.board, Extra: g.pair("modifier"), Defcon: g.maybe("defcon")}
			if g.maybe(ofSide("dice", board.US)) != nil && g.maybe(ofSide("dice", board.USSR)) != nil {
				q.Dice = new(g.pair("dice"))
			}
			return q
		}},
		{"place", someCountries, []rules.Section{side}, func(g given) calc.Question {
			return calc.Place{Side: *g.side("side"), Influence: g.board, Placed: g.named}
		}},
		{"space", noCountry, []rules.Section{
			one(hinted(number("own_box", rules.Required), msg.Key("twilight.field.no_box"))), one(number("opponent_box", rules.Required)),
			ops, die, one(number("attempts", rules.Optional)),
		}, func(g given) calc.Question {
			return calc.Space{
				OwnBox: g.number("own_box"), OpponentBox: g.number("opponent_box"), Ops: g.number("ops"), Die: g.maybe("die"), Attempts: g.number("attempts"),
			}
		}},
		{"military", noCountry, []rules.Section{defcon, pair(number("done", rules.Required))}, func(g given) calc.Question {
			return calc.Military{Defcon: g.number("defcon"), US: g.pair("done")[board.US], USSR: g.pair("done")[board.USSR]}
		}},
		{"defcon", noCountry, []rules.Section{defcon}, func(g given) calc.Question { return calc.Defcon{Defcon: g.number("defcon")} }},
	}
}

// finalSections ask for what final scoring needs besides the board.
func finalSections() []rules.Section {
	ahead := sideField("ahead", rules.Required)
	ahead.Choices = append(ahead.Choices, rules.Choice{ID: neither, Label: msg.Key("twilight.field.neither")})
	return []rules.Section{one(ahead), one(number("lead", rules.Asked)), one(sideField("china", rules.Required)), one(toggle("formosan"))}
}

const neither = "neither"

func (g given) final() calc.Final {
	q := calc.Final{Influence: g.board, ChinaCard: g.side("china"), ChinaCardVP: g.chinaCardVP, Formosan: g.on("formosan")}
	if ahead := g.side("ahead"); ahead != nil {
		q.Track = int(calc.For(*ahead, calc.VP(g.number("lead"))))
	}
	return q
}

// finalAnswers is the reverse of given.final.
func finalAnswers(q calc.Final) rules.Answers {
	answers := rules.Answers{"ahead": neither}
	if ahead, led := calc.VP(q.Track).Leader(); led {
		answers["ahead"], answers["lead"] = string(ahead.Faction()), calc.VP(q.Track).Size()
	}
	if q.ChinaCard != nil {
		answers["china"] = string(q.ChinaCard.Faction())
	}
	if q.Formosan {
		answers["formosan"] = yes
	}
	return answers
}

// trackProblems holds the two halves of the VP track to each other.
func trackProblems(a rules.Answers) []rules.Problem {
	switch {
	case a["ahead"] == neither && a.Number("lead", 0) != 0:
		return []rules.Problem{{Field: "lead", Text: msg.Key("twilight.field.whose_lead")}}
	case a["ahead"] != neither && a["ahead"] != "" && a["lead"] == "":
		return []rules.Problem{{Field: "lead", Text: msg.Key("form.missing"), Missing: true}}
	}
	return nil
}
