// Package games lists the games that Arbitro runs: those written in Go, of which it is the only importer,
// and those that are bundled as game files.
package games

import (
	"embed"
	"fmt"
	"slices"
	"sync"

	"arbitro/internal/gamefile"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/rules/twilight"
	"arbitro/rules/ww2"
	"arbitro/tournament"
)

// BuiltIn lists the games that are written in Go. The first is the default.
func BuiltIn() []rules.Game { return []rules.Game{ww2.Game(), twilight.Game(), generic.Game()} }

//go:embed bundled/*.toml
var bundledFiles embed.FS

var bundledIDs = []string{"bolt-action", "flames-of-war", "memoir-44", "impetus", "ninth-age", "warhammer-40k", "blood-bowl"}

// bundled reads each file when it is first wanted, since most commands want none.
var bundled = func() map[string]func() rules.Game {
	readers := map[string]func() rules.Game{}
	for _, id := range bundledIDs {
		readers[id] = sync.OnceValue(func() rules.Game { return readBundled(id + gamefile.Extension) })
	}
	return readers
}()

func readBundled(name string) rules.Game {
	text, _ := bundledFiles.ReadFile("bundled/" + name) // a missing file reads as empty, which Read refuses
	game, err := gamefile.Read(rules.GameFile{Source: rules.Source{Name: name, Text: string(text)}})
	if err != nil {
		panic(fmt.Sprintf("bundled game: %v", err))
	}
	return game
}

// All lists every game, the built-in ones first.
func All() []rules.Game {
	all := BuiltIn()
	for _, id := range bundledIDs {
		all = append(all, bundled[id]())
	}
	return all
}

// IDs lists the games' ids, in the order of All.
func IDs() []string {
	var ids []string
	for _, game := range BuiltIn() {
		ids = append(ids, game.ID)
	}
	return append(ids, bundledIDs...)
}

func builtIn(id string) (rules.Game, bool) {
	all := BuiltIn()
	if at := slices.IndexFunc(all, func(game rules.Game) bool { return game.ID == id }); at >= 0 {
		return all[at], true
	}
	return rules.Game{}, false
}

// Find returns the game with an id.
func Find(id string) (rules.Game, error) {
	if read, is := bundled[id]; is {
		return read(), nil
	}
	if game, is := builtIn(id); is {
		return game, nil
	}
	return rules.Game{}, msg.NotFound(msg.Key("game.unknown").Str("Value", id).With("Choices", msg.AnyOf(IDs())))
}

// Open returns the game that an organiser names: by its id, or by the path of a game file.
func Open(name string) (rules.Game, error) {
	if !gamefile.IsFile(name) {
		return Find(name)
	}
	game, err := gamefile.Open(name)
	if _, taken := builtIn(game.ID); taken { // its referee's tools go by the id
		return rules.Game{}, msg.Invalid(msg.Key("game.built_in").Str("File", game.File.Name).Str("Value", game.ID))
	}
	return game, err
}

// Of returns the game of a stored event, from the event's own copy if it is a file.
func Of(state tournament.State) (rules.Game, error) {
	if file := state.GameFile(); !file.IsZero() {
		return gamefile.Read(file)
	}
	return Find(state.Game)
}
