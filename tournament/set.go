package tournament

import (
	"cmp"
	"maps"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Set changes settings. An empty value brings back the default, and the name of a preset stands for
// its values. A change under which something already entered would be impossible is refused,
// and so is a plan that the event can never carry out.
func (e *Event) Set(values rules.Values) error {
	obstacles := e.obstacles()
	if err := e.setAsPlayed(values); err != nil {
		return err
	}
	return e.checkFeasible(obstacles)
}

// setAsPlayed is Set for a plan that has been carried out elsewhere, by players who may since have left.
func (e *Event) setAsPlayed(values rules.Values) error {
	if err := e.allSettings().RefuseUnknown(values); err != nil {
		return err
	}
	return e.reconfigure(func() {
		for key, value := range expandPreset(e.withFormatImplied(values), e.state.Chosen) {
			e.state.Chosen[key] = strings.TrimSpace(value)
			if e.state.Chosen[key] == "" {
				delete(e.state.Chosen, key)
			}
		}
	})
}

// Attach keeps a copy of a file with the event, in place of any of the same kind and name.
func (e *Event) Attach(a Attachment) error {
	return e.reconfigure(func() { put(&e.state.Attachments, a) })
}

// Detach removes an attached file.
func (e *Event) Detach(kind AttachmentKind, name string) error {
	key := Attachment{Kind: kind, Name: name}.Key()
	if _, ok := find(e.state.Attachments, key); !ok {
		return msg.NotFound(msg.Key("event.no_attachment").Str("Name", name))
	}
	return e.reconfigure(func() { remove(&e.state.Attachments, key) })
}

// Attachments lists the attached files of a kind.
func (e *Event) Attachments(kind AttachmentKind) []Attachment {
	var found []Attachment
	for _, a := range e.state.Attachments {
		if a.Kind == kind {
			found = append(found, a)
		}
	}
	return found
}

// reconfigure makes a change on which the rules or the settings depend, and brings the rest of the
// event into line.
func (e *Event) reconfigure(change func()) error {
	before := *e
	change()
	if err := e.configure(); err != nil {
		return err
	}
	// Store each value as it is spelt from now on.
	for key := range maps.Keys(e.state.Chosen) {
		e.state.Chosen[key] = e.settings.Values[key]
	}
	if err := e.checkPlan(before.settings); err != nil {
		return err
	}
	if err := e.checkEntered(&before); err != nil {
		return err
	}
	if err := e.namePairs(before.settings); err != nil {
		return err
	}
	return e.floor().refurnish(&before)
}

// configure works out the rules and the settings from the state.
func (e *Event) configure() (err error) {
	if err := e.followGameFile(); err != nil {
		return err
	}
	game, stored := e.game, e.storedValues()
	game.Settings = e.withOwnDefaults(game.Settings)
	e.rules, err = game.With(stored, e.scenarioSources()...)
	if err != nil {
		return err
	}
	values, err := e.allSettings().Resolve(stored)
	if err != nil {
		return err
	}
	e.settings, err = e.parseSettings(values)
	return err
}

// checkEntered refuses rules under which a player's army, or a result that stood under the old
// rules, is impossible.
func (e *Event) checkEntered(before *Event) error {
	for _, p := range e.state.Players {
		if err := e.checkProfile(p.Profile); err != nil {
			return msg.Within(msg.Key("settings.clash_player").Str("Name", p.Name), err)
		}
	}
	for _, g := range e.state.Games {
		if err := e.checkGame(g, before); err != nil {
			return err
		}
	}
	return nil
}

// checkGame refuses a game whose scenario has gone, or whose result stood before and no longer does.
func (e *Event) checkGame(g Game, before *Event) (err error) {
	if g.Scenario != "" {
		_, err = rules.FindScenario(e.rules, g.Scenario)
	}
	if err == nil {
		err = cmp.Or(e.checkFaction(g.Seats[rules.A].Faction), e.checkFaction(g.Seats[rules.B].Faction))
	}
	if err == nil && g.Finished() {
		problems := e.Assess(g, g.Answers).Problems
		if len(problems) > 0 && len(rules.Assess(rulesFor(before.rules, g), before.Match(g), g.Answers).Problems) == 0 {
			err = rules.Refusal(problems)
		}
	}
	return msg.Within(msg.Key("settings.clash_game").Int("Round", g.Round).Int("Table", g.Table), err)
}
