package gameform

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/disk"
	"arbitro/internal/gamefile"
	"arbitro/internal/games"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Chooser offers the games that come with Arbitro, the organiser's own, and the ways to another. Its
// value is a game as games.Open takes it.
type Chooser struct {
	*ui.Select[string]
	Content *fyne.Container

	shell    *host.Shell
	onChange func()
	about    *ui.Text
	abouts   map[string]string
	unsaved  *gamefile.Outline // a new game whose form was closed, kept in case that was a slip
}

// NewChooser returns a chooser at the first game.
func NewChooser(shell *host.Shell, onChange func()) *Chooser {
	c := &Chooser{shell: shell, onChange: onChange, about: ui.NewLines("", ui.Caption, 2)}
	c.Select = ui.NewSelect(nil, func(string) { c.changed() })
	c.list()
	another := ui.NewMenuButton(shell.Key("gameform.another"), theme.MenuDropDownIcon(), c.menu)
	c.Content = ui.Stack(2, ui.Labelled(shell.Key("create.game"), ui.Row(8, []ui.Span{ui.Rest}, c.Select, another)), c.about)
	return c
}

// Choose shows a game as the chosen one.
func (c *Chooser) Choose(game string) {
	c.SetValue(game)
	c.about.SetText(c.abouts[c.Value()])
}

func (c *Chooser) changed() {
	c.Choose(c.Value())
	c.onChange()
}

func (c *Chooser) list() {
	var options []ui.Option[string]
	c.abouts = map[string]string{}
	add := func(value string, name, about msg.Text) {
		label := c.shell.Text(name)
		for n := 2; slices.ContainsFunc(options, func(o ui.Option[string]) bool { return o.Label == label }); n++ {
			label = c.shell.Text(name) + " (" + strconv.Itoa(n) + ")"
		}
		options, c.abouts[value] = append(options, ui.Option[string]{Value: value, Label: label}), c.shell.Text(about)
	}
	for _, game := range games.All() {
		_, about, _ := gamefile.Describe(game.File.Source) // a game without a file says nothing
		add(game.ID, game.Name, about)
	}
	for _, path := range c.ownFiles() {
		name, about, err := describe(path)
		if err != nil { // choosing it says what is wrong
			name, about = msg.Raw(filepath.Base(path)), msg.TextOf(err)
		}
		add(path, name, about)
	}
	c.SetChoices(options)
}

func describe(path string) (name, about msg.Text, err error) {
	source, err := gamefile.ReadSource(path)
	if err != nil {
		return name, about, err
	}
	return gamefile.Describe(source)
}

// openedKey is the preference that lists the game files that were opened from elsewhere.
const openedKey = "games"

// ownFolder holds a folder for each game that was made in the form.
func ownFolder() string { return filepath.Join(host.HomeFolder(), "Arbitro games") }

func isMadeInForm(path string) bool { return filepath.Dir(filepath.Dir(path)) == ownFolder() }

func (c *Chooser) ownFiles() (paths []string) {
	found, _ := fs.Glob(os.DirFS(ownFolder()), "*/*"+gamefile.Extension) // the pattern is well formed
	for _, name := range found {
		paths = append(paths, filepath.Join(ownFolder(), filepath.FromSlash(name)))
	}
	for _, path := range c.shell.App.Preferences().StringList(openedKey) {
		if host.Exists(path) && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (c *Chooser) menu() []*fyne.MenuItem {
	say, chosen := c.shell, c.Value()
	builtIn := slices.ContainsFunc(games.BuiltIn(), func(game rules.Game) bool { return game.ID == chosen })
	items := []*fyne.MenuItem{
		host.Item(say.Key("gameform.make"), true, c.make),
		host.Item(say.Key("gameform.copy"), !builtIn, func() { c.edit(chosen, true) }),
	}
	if isMadeInForm(chosen) {
		items = append(items, host.Item(say.Key("gameform.change"), true, func() { c.edit(chosen, false) }))
	}
	return append(items, host.Item(say.Key("gameform.open"), true, func() {
		say.AskFile(say.Key("gameform.open.title"), host.HomeFolder(), []string{gamefile.Extension}, c.open)
	}))
}

// open chooses a game file, and offers it from now on.
func (c *Chooser) open(path string) {
	if _, err := games.Open(path); err != nil {
		c.shell.Fail(err)
		return
	}
	preferences := c.shell.App.Preferences()
	others := slices.DeleteFunc(slices.Clone(preferences.StringList(openedKey)), func(other string) bool { return other == path })
	preferences.SetStringList(openedKey, append(others, path))
	c.take(path)
}

func (c *Chooser) take(path string) {
	c.list()
	c.SetValue(path)
	c.changed()
	c.shell.Focus(c.Select)
}

func (c *Chooser) make() {
	if c.unsaved == nil {
		c.unsaved = gamefile.NewOutline()
	}
	Open(c.shell, c.unsaved, func(game rules.Game) error {
		err := c.keep(game)
		if err == nil {
			c.unsaved = nil
		}
		return err
	})
}

// edit opens a game in the form, to be saved as a copy or in its own place.
func (c *Chooser) edit(name string, asCopy bool) {
	game, err := games.Open(name)
	var outline *gamefile.Outline
	if err == nil {
		outline, err = gamefile.OutlineOf(game.File)
	}
	switch {
	case err != nil:
		c.shell.Fail(err)
	case asCopy:
		outline.Rename(msg.Raw(c.shell.Text(msg.Key("gameform.copy_of").With("Game", game.Name))))
		Open(c.shell, outline, c.keep)
	default:
		Open(c.shell, outline, func(game rules.Game) error { return c.save(name, game) })
	}
}

// keep saves a new game in a folder of its own, and chooses it.
func (c *Chooser) keep(game rules.Game) error {
	folder := filepath.Join(ownFolder(), game.ID)
	for n := 2; host.Exists(folder); n++ {
		folder = filepath.Join(ownFolder(), game.ID+"-"+strconv.Itoa(n))
	}
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return msg.Storage(disk.Describe(folder, err), err)
	}
	return c.save(filepath.Join(folder, game.File.Name), game)
}

func (c *Chooser) save(path string, game rules.Game) error {
	if err := gamefile.Save(path, game.File, true); err != nil {
		return err
	}
	c.take(path)
	return nil
}
