package rules

// AttackerSection asks who attacked, in a scenario with roles. Once that is drawn it is off the paper,
// and asked only where the players did otherwise.
func AttackerSection(m Match) Section {
	f := Field{ID: FieldAttacker, Label: Attacker.Name(), Choices: []Choice{m.Choice(A), m.Choice(B)}}
	_, drawn := m.Attacker.Seat()
	if drawn {
		f.Need, f.Default = Optional, string(m.Attacker)
	}
	return Section{Fields: []Field{f}, DeskOnly: drawn}
}
