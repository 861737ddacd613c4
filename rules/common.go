package rules

import "arbitro/internal/msg"

// The fields that mean the same in every game, besides the two bare totals.
const (
	FieldAttacker FieldID = "attacker" // who really attacked, in a scenario with roles
	FieldForfeit  FieldID = "forfeit"  // who did not turn up
	FieldThrough  FieldID = "through"  // who goes through from a drawn knock-out game
)

const mostVP = 99_999

// Total names the field for a player's bare total.
func Total(s Seat) FieldID { return [2]FieldID{"vp_a", "vp_b"}[s] }

func (f Field) isTotal() bool { return f.ID == Total(A) || f.ID == Total(B) }

// TotalsOnly are the rules of a game of which nothing is known but two totals.
type TotalsOnly struct {
	Least int // the lowest total
}

// Form asks for the two totals.
func (t TotalsOnly) Form(m Match) Form {
	return Form{Sections: []Section{totals(m, msg.Key("form.scores"), Required, t.Least)}}
}

// Score takes the totals as they are.
func (TotalsOnly) Score(_ Match, answers Answers) (Score, []Problem) {
	return Score{Lines: totalLines(answers)}, nil
}

func totals(m Match, title msg.Text, need Need, least int) Section {
	section := Section{Title: title}
	for _, s := range Seats() {
		section.Fields = append(section.Fields,
			Field{ID: Total(s), Label: msg.Raw(m.Players[s].Name), Min: least, Max: mostVP, Need: need})
	}
	return section
}

// FormFor returns the game's form, followed by the questions that every game takes.
func FormFor(r Rules, m Match) Form {
	form := r.Form(m)
	if m.Knockout {
		form.Sections = append(form.Sections, Section{Fields: []Field{{
			ID: FieldThrough, Label: msg.Key("form.through"), Need: Optional,
			Choices: []Choice{m.Choice(A), m.Choice(B)},
		}}})
	}
	form.Sections = append(form.Sections, Section{DeskOnly: true, Fields: []Field{{
		ID: FieldForfeit, Label: msg.Key("form.forfeit"), Need: Optional, Shortcut: true,
		Choices: []Choice{m.Choice(A), m.Choice(B), {ID: string(Both), Label: msg.Key("form.both")}},
	}}})
	if _, own := form.Field(Total(A)); !own {
		bare := totals(m, msg.Key("form.totals"), Optional, 0)
		bare.DeskOnly, bare.Fields[A].Shortcut = true, true
		if _, judging := r.(Judging); judging {
			for s := range bare.Fields {
				bare.Fields[s].Min, bare.Fields[s].Max = -MostJudgedVP, MostJudgedVP
			}
		}
		form.Sections = append(form.Sections, bare)
	}
	return form
}
