package ww2

import (
	"slices"

	"arbitro/rules"
	"arbitro/rules/ww2/internal/scenario"
)

const (
	keyUnitCap        = "unit_cap"
	keyEmptyObjective = "empty_objective"
	keyRetreatKeeps   = "retreat_keeps"
	keyReconKills     = "recon_kills"
	keyRadioDefender  = "radio_defender"
	keyDistances      = "distances"
	keyPieceSizes     = "piece_sizes"
	keyStock          = "stock"
)

func settings() rules.Settings {
	distances := rules.ChoiceSetting(keyDistances, "edges", "centres")
	distances.OfTerrain = true
	return rules.Settings{
		rules.ChoiceSetting(keyUnitCap, "12", "10", "8"),
		rules.ChoiceSetting(keyEmptyObjective, "contested", "nobody"),
		rules.ChoiceSetting(keyRetreatKeeps, "kills", "nothing"),
		rules.ChoiceSetting(keyReconKills, "equal", "printed"),
		rules.ChoiceSetting(keyRadioDefender, "printed", "scaled"),
		distances,
		{Key: keyPieceSizes, Kind: rules.FreeText, OfTerrain: true},
		{Key: keyStock, Kind: rules.FreeText, OfTerrain: true},
	}
}

// rulings settle what the pack leaves open, or says in two ways.
type rulings struct {
	unitCap           int
	emptyIsContested  bool
	retreatKeepsKills bool
	reconIsEqual      bool
	radioIsScaled     bool
	fromCentres       bool
}

func readRulings(v rules.Values) rulings {
	return rulings{
		unitCap:           v.Number(keyUnitCap),
		emptyIsContested:  v[keyEmptyObjective] == "contested",
		retreatKeepsKills: v[keyRetreatKeeps] == "kills",
		reconIsEqual:      v[keyReconKills] == "equal",
		radioIsScaled:     v[keyRadioDefender] == "scaled",
		fromCentres:       v[keyDistances] == "centres",
	}
}

// amend applies the rulings that change one of the pack's scenarios from how it is printed.
func (r rulings) amend(s scenario.Scenario) scenario.Scenario {
	switch {
	case s.ID == scenario.Recon && r.reconIsEqual:
		s.Kills[scenario.Defender] = s.Kills[scenario.Attacker]
	case s.ID == scenario.Radio && r.radioIsScaled:
		s.Questions = slices.Clone(s.Questions)
		for i := range s.Questions {
			answers := slices.Clone(s.Questions[i].Answers)
			for j := range answers {
				if points := &answers[j].Points[scenario.Defender]; *points > 0 {
					*points = r.footnote()
				}
			}
			s.Questions[i].Answers = answers
		}
	}
	return s
}

// footnote returns what the pack's footnote makes of 6 points: 8, 7 or 6 for a cap of 8, 10 or 12.
func (r rulings) footnote() int { return 12 - r.unitCap/2 }

// armySize returns the size of an army if the score sheet does not give one.
func (r rulings) armySize(p rules.Player) int {
	if p.Units > 0 {
		return min(p.Units, r.unitCap)
	}
	return r.unitCap
}
