package tournament

import (
	"cmp"
	"slices"

	"arbitro/rules"
)

// method returns the version of the method by which layouts are drawn.
func (f floor) method() int { return cmp.Or(f.replayedLayouts, layoutMethod) }

// variedDeployment returns the deployment for a table's first layout. The tables whose scenario has a
// choice go in pairs, and the first of a pair avoids what is drawn for the second, so that even a small
// hall has both deployments. Like the draw itself, it depends only on the seed and the settings.
func (f floor) variedDeployment(setup Setup, drawn rules.Deployment) rules.Deployment {
	own := f.Scenario(setup.Scenario).Deployments
	if f.method() < 2 || setup.Redraws > 0 || len(own) < 2 || f.choicesBefore(setup.Round, setup.Table)%2 == 1 {
		return drawn
	}
	for next := setup.Table + 1; next <= setup.Table+len(f.settings.Scenarios); next++ {
		theirs := f.deploymentsAt(setup.Round, next)
		if len(theirs) < 2 {
			continue
		}
		if drawn == theirs[f.stream("layout", setup.Round, next, 0).IntN(len(theirs))] {
			return own[(slices.Index(own, drawn)+1)%len(own)]
		}
		break
	}
	return drawn
}

func (f floor) deploymentsAt(round, table int) []rules.Deployment {
	return f.Scenario(f.scenarioFor(round, table)).Deployments
}

// choicesBefore counts the tables before one whose scenario has a choice of deployment. The scenarios
// come round in a cycle, so one turn of it says all.
func (f floor) choicesBefore(round, table int) (count int) {
	cycle := len(f.settings.Scenarios)
	for other := max(1, table-cycle); other < table; other++ {
		if len(f.deploymentsAt(round, other)) > 1 {
			count += (other-1)/cycle + 1
		}
	}
	return count
}
