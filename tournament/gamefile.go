package tournament

import (
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// An event whose game comes from a file keeps a copy among its attachments, and plays by that copy. So
// undo, revert and verify see the game as it was at each moment, and a later release rescores nothing.

// OfGame reports whether the attachment is the game's file, or one of its pictures.
func (a Attachment) OfGame() bool { return a.Kind == gameFile || a.Kind == gamePicture }

// GameFile returns the event's copy of its game's file, which is zero for a game that has none.
func (s State) GameFile() rules.GameFile {
	file := rules.GameFile{Pictures: map[string]string{}}
	for _, a := range s.Attachments {
		switch a.Kind {
		case gameFile:
			file.Source = rules.Source{Name: a.Name, Text: a.Data}
		case gamePicture:
			file.Pictures[a.Name] = a.Data
		default:
		}
	}
	return file
}

// keepGameFile takes a copy of a file, in place of any other.
func (s *State) keepGameFile(file rules.GameFile) {
	if file.IsZero() {
		return
	}
	s.Attachments = slices.DeleteFunc(slices.Clone(s.Attachments), Attachment.OfGame)
	put(&s.Attachments, Attachment{gameFile, file.Name, file.Text})
	for name, data := range file.Pictures {
		put(&s.Attachments, Attachment{gamePicture, name, data})
	}
}

// followGameFile reads the game again if the state holds another file than it was read from.
func (e *Event) followGameFile() error {
	if e.game.Read == nil {
		return nil
	}
	file := e.state.GameFile()
	if file.Equal(e.game.File) {
		return nil
	}
	game, err := e.game.Read(file)
	if err == nil {
		e.game = game
	}
	return err
}

// ReplaceGame has the event play by another game file, and scores all its results by that. It is refused
// if one of them would no longer be a result. The settings forget what the new file does not have.
func (e *Event) ReplaceGame(game rules.Game) error {
	if e.game.File.IsZero() || game.File.IsZero() {
		return msg.Conflict(msg.Key("game.not_from_file"))
	}
	next := e.Clone()
	next.game = game
	var err error
	next.rules, err = game.With(nil)
	if err != nil {
		return err
	}
	return e.reconfigure(func() {
		e.game, e.state.Chosen = game, stillOffered(e.state.Chosen, next.allSettings())
		e.state.keepGameFile(game.File)
	})
}

// stillOffered returns the chosen values without the settings, and the items of lists, that have gone.
func stillOffered(chosen rules.Values, settings rules.Settings) rules.Values {
	kept := rules.Values{}
	for _, s := range settings {
		value := chosen[s.Key]
		if s.Kind == rules.ListOf {
			value = strings.Join(slices.DeleteFunc(chosen.List(s.Key), func(id string) bool {
				return !slices.ContainsFunc(s.Choices, func(c rules.Choice) bool { return c.ID == id })
			}), ",")
		}
		if value != "" {
			kept[s.Key] = value
		}
	}
	return kept
}
