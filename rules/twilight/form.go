package twilight

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
)

// mostLead is above anything that final scoring can add up to.
const mostLead = 199

// endings are in the order of their keys: the commonest first.
var endings = []string{
	terms.TwentyVP, terms.FinalScoring, terms.NuclearWar, terms.Wargames, terms.EuropeControl,
	terms.Concession, terms.HeldCard, terms.MissileCrisis, terms.OutOfTime, terms.Adjudicated,
}

func endingName(id string) msg.Text { return msg.Key("twilight.ending." + id) }

func (g game) Form(m rules.Match) rules.Form {
	result := []rules.Field{
		{
			ID: terms.Winner, Label: msg.Key("twilight.form.winner"),
			Choices: []rules.Choice{m.Choice(rules.A), m.Choice(rules.B), {ID: terms.Draw, Label: msg.Key("verdict.draw")}},
		},
		endingField(),
		{
			ID: terms.Turn, Label: msg.Key("twilight.form.turn"), Hint: msg.Key("twilight.form.turn.hint"), Min: 1, Max: board.LastTurn,
			Default: strconv.Itoa(board.LastTurn), ConfirmOn: rules.Answer{Field: terms.Ending, Value: terms.FinalScoring},
		},
		{
			ID: terms.Lead, Label: msg.Key("twilight.form.lead"), Hint: msg.Key("twilight.form.lead.hint"),
			Min: -mostLead, Max: mostLead, Need: rules.Asked,
		},
	}
	us := rules.Field{ID: terms.PlayedUS, Label: msg.Key("twilight.form.us"), Choices: []rules.Choice{m.Choice(rules.A), m.Choice(rules.B)}}
	if g.bidding {
		bid := rules.Field{
			ID: terms.Bid, Label: msg.Key("twilight.form.bid"), Hint: msg.Key("twilight.form.bid.hint"), Max: mostInfluence, Need: rules.Asked,
		}
		return rules.Form{Notice: g.setUp(), Sections: apart(append([]rules.Field{us, bid}, result...))}
	}
	// The sides are drawn, but the desk can say that they were played the other way round.
	us.Need = rules.Optional
	for _, s := range rules.Seats() {
		if m.Players[s].Faction == board.US.Faction() && m.Players[s.Other()].Faction == board.USSR.Faction() {
			us.Default = string(s.Who())
		}
	}
	return rules.Form{Notice: g.setUp(), Sections: append(apart(result), rules.Section{Fields: []rules.Field{us}, DeskOnly: us.Default != ""})}
}

// apart gives each field a section of its own, since none needs a heading.
func apart(fields []rules.Field) (sections []rules.Section) {
	for _, field := range fields {
		sections = append(sections, rules.Section{Fields: []rules.Field{field}})
	}
	return sections
}

func endingField() rules.Field {
	field := rules.Field{ID: terms.Ending, Label: msg.Key("twilight.form.ending")}
	for _, id := range endings {
		field.Choices = append(field.Choices, rules.Choice{ID: id, Label: endingName(id)})
	}
	return field
}
