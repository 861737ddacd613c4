package desk

import (
	"context"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// DrawFloor draws a new layout for every table in a round. It asks first if that would lose layouts
// that the organiser made.
func (d *Desk) DrawFloor(ctx context.Context, round int) (Receipt, error) {
	return d.changeFloor(ctx, func(e *edit) error {
		if err := e.DrawHall(round); err != nil {
			return err
		}
		var lost []int
		for table := 1; table <= e.before.TableCount(); table++ {
			old, laid := e.before.SetupAt(round, table)
			if now, _ := e.SetupAt(round, table); laid && old.Method == 0 && now.Method != 0 {
				lost = append(lost, table)
			}
		}
		if len(lost) > 0 {
			e.consequences = append(e.consequences, msg.Key("tables.ask.own").Count(len(lost)).With("Tables", msg.Few(lost, msg.Number)))
		}
		e.Text = msg.Key("tables.log.hall_drawn")
		return nil
	})
}

// LoadFloor sets the event up as a hall that was saved in a file of some name.
func (d *Desk) LoadFloor(ctx context.Context, name string, floor tournament.Hall) (Receipt, error) {
	return d.changeFloor(ctx, func(e *edit) error {
		leftOut, err := e.LoadHall(floor)
		if leftOut > 0 {
			e.Warnings = append(e.Warnings, msg.Key("tables.left_out").Count(leftOut))
		}
		e.Text = msg.Key("tables.log.loaded").Str("File", name)
		return msg.Within(msg.Key("tables.file.in").Str("File", name), err)
	})
}

// AddScenario gives the event a copy of a scenario file, in place of any of the same name.
func (d *Desk) AddScenario(ctx context.Context, file rules.Source) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		added, err := e.AddScenario(file)
		if err != nil {
			return err
		}
		if e.TableCount() > 0 && !slices.ContainsFunc(e.State().Setups, func(s tournament.Setup) bool { return s.Scenario == added.ID }) {
			e.Warnings = append(e.Warnings, msg.Key("tables.scenario_idle").With("Scenario", added.Name))
		}
		e.Text = msg.Key("tables.log.scenario_added").With("Scenario", added.Name).Str("File", file.Name)
		return nil
	})
}

// RemoveScenario takes away one of the organiser's scenarios. Its tables are drawn again.
func (d *Desk) RemoveScenario(ctx context.Context, id rules.ScenarioID) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = msg.Key("tables.log.scenario_removed").With("Scenario", e.Scenario(id).Name)
		return e.RemoveScenario(id)
	})
}

// SetLogo gives the event the club's logo in place of any other, or with an empty picture leaves it none.
func (d *Desk) SetLogo(ctx context.Context, name string, picture []byte) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		for _, old := range e.Attachments(tournament.Logo) {
			if err := e.Detach(old.Kind, old.Name); err != nil {
				return err
			}
		}
		if len(picture) == 0 {
			e.Text = msg.Key("tables.log.logo_removed")
			return nil
		}
		e.Text = msg.Key("tables.log.logo").Str("File", name)
		return e.Attach(tournament.Attachment{Kind: tournament.Logo, Name: name, Data: string(picture)})
	})
}
