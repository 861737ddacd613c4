package ww2

import (
	"slices"

	"arbitro/rules"
	"arbitro/rules/ww2/internal/scenario"
)

// CanEnd allows for either player attacking and for armies of any size up to the cap, since the
// table may know better than the draw and the roster.
func (g *game) CanEnd(match rules.Match, vp [2]int) bool {
	m, err := g.mission(match.Scenario)
	if err != nil {
		return false
	}
	return m.canEnd(scenario.ByRole{vp[rules.A], vp[rules.B]}) || m.canEnd(scenario.ByRole{vp[rules.B], vp[rules.A]})
}

func (m *mission) canEnd(vp scenario.ByRole) bool {
	const attacker, defender = scenario.Attacker, scenario.Defender
	return m.canEndInRetreat(vp, attacker, defender) || m.canEndInRetreat(vp, defender, attacker) ||
		slices.ContainsFunc(m.endings(), func(goals scenario.ByRole) bool {
			return m.isKills(vp[attacker]-goals[attacker], attacker, 0) && m.isKills(vp[defender]-goals[defender], defender, 0)
		})
}

func (m *mission) canEndInRetreat(vp scenario.ByRole, winner, loser scenario.Role) bool {
	return m.isKills(vp[winner]-m.allObjectives(winner), winner, 1) &&
		(vp[loser] == 0 || m.retreatKeepsKills && m.isKills(vp[loser], loser, 0))
}

// isKills reports whether a role scores vp for some number of units from least to the cap.
func (m *mission) isKills(vp int, role scenario.Role, least int) bool {
	each := m.Kills[role]
	if each == 0 {
		return vp == 0
	}
	return vp%each == 0 && vp/each >= least && vp/each <= m.unitCap
}

// listEndings returns every pair of totals that the objectives, questions and feats can give.
func (m *mission) listEndings() []scenario.ByRole {
	endings := []scenario.ByRole{{}}
	add := func(outcomes ...scenario.ByRole) {
		var sums []scenario.ByRole
		for _, e := range endings {
			for _, o := range outcomes {
				sums = append(sums, scenario.ByRole{e[0] + o[0], e[1] + o[1]})
			}
		}
		slices.SortFunc(sums, func(a, b scenario.ByRole) int { return slices.Compare(a[:], b[:]) })
		endings = slices.Compact(sums)
	}
	shared := func(alone, both, nobody int) {
		add(scenario.ByRole{alone, 0}, scenario.ByRole{0, alone}, scenario.ByRole{both, both}, scenario.ByRole{nobody, nobody})
	}
	for range m.objectives {
		shared(m.Objectives.Controlled, m.Objectives.Contested, m.emptyPoints())
	}
	for _, feat := range m.Feats {
		shared(feat.Alone, feat.Both[m.unitCap], 0)
	}
	for _, q := range m.Questions {
		var outcomes []scenario.ByRole
		for _, a := range q.Answers {
			outcomes = append(outcomes, a.Points)
		}
		add(outcomes...)
	}
	return endings
}
