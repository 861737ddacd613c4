package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// pattern compiles on first use, so that commands which read no list do not wait for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// longestCompared bounds the work on a cell. Whatever is looked for in one is shorter.
const longestCompared = 250

// words splits text into words and numbers, without case, accents or punctuation.
func words(text string) []string {
	var plain strings.Builder
	var before rune
	plain.Grow(min(len(text), longestCompared))
	for _, r := range norm.NFKD.String(text[:min(len(text), longestCompared)]) {
		switch {
		case unicode.IsMark(r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsDigit(r) != unicode.IsDigit(before):
			plain.WriteByte(' ')
		}
		plain.WriteRune(unicode.ToLower(r))
		before = r
	}
	return strings.Fields(plain.String())
}

// gist is what is compared of a heading or a value: "Player A" and "player_a" have the same.
func gist(text string) string { return strings.Join(words(text), "") }

// phrases is a list of ways to say something, with commas between.
type phrases string

func (p phrases) all() []string { return strings.Split(string(p), ",") }

// longestPhrase is more bytes than any phrase takes, with the marks that people put around it.
const longestPhrase = 100

// has reports whether a text is one of the phrases, however it is spaced: "N/A" is "na".
func (p phrases) has(text string) bool {
	if len(text) > longestPhrase {
		return false
	}
	set, made := phraseSets.Load(p)
	if !made {
		gists := map[string]bool{}
		for _, phrase := range p.all() {
			gists[gist(phrase)] = true
		}
		set, _ = phraseSets.LoadOrStore(p, gists)
	}
	return set.(map[string]bool)[gist(text)]
}

// phraseSets holds the gists of each list of phrases that has been asked.
var phraseSets sync.Map

// hasWords is has for a text that could be a name, and so must match word for word: "May Be" is no "maybe".
func (p phrases) hasWords(text string) bool {
	return p.has(text) && slices.Contains(p.all(), strings.Join(words(text), " "))
}

const (
	yes     phrases = "yes,y,si,s,true,vero,x,1,ok"
	no      phrases = "no,n,false,falso,0"
	nothing phrases = "no,none,na,nd,null,nessuno,nessuna"
)

// isNothing reports whether a cell is empty, or says so with a dash or a word.
func isNothing(cell string) bool { return strings.Trim(cell, "-–—/.?") == "" || nothing.has(cell) }

// inEachLanguage returns what a text is called in each language. A catalogue may list other names
// for a key under "also." and that key, with commas between.
func inEachLanguage(text msg.Text) (names []string) {
	known := func(name string) bool { return name != "" && !strings.HasPrefix(name, i18n.MissingMark) }
	for _, lang := range i18n.Languages() {
		if name := i18n.For(lang).Text(text); known(name) {
			names = append(names, name)
		}
		if others := i18n.For(lang).Key("also." + text.Key); known(others) {
			names = append(names, strings.Split(others, ", ")...)
		}
	}
	return names
}

func quoted(text string) msg.Text { return msg.Raw("“" + plaintext.Excerpt(text) + "”") }

// option is one of the things that a cell can say, and the names that it goes by.
type option struct {
	id    string
	names []string
}

// exactly returns the option of which a text is a whole name.
func exactly(text string, options []option) (id string, ok bool) {
	said := gist(text)
	for _, o := range options {
		if slices.ContainsFunc(o.names, func(name string) bool { return gist(name) == said }) {
			return o.id, true
		}
	}
	return "", false
}

// choose returns the one option that a cell names. Failing an id or a whole name, it takes a cell
// that has a name among its words ("USSR win"), or whose words are all in a name (a surname).
func choose(cell string, options []option) (id string, ok bool) {
	if slices.ContainsFunc(options, func(o option) bool { return o.id == cell }) {
		return cell, true
	}
	const negations phrases = "no,not,non,never,except,tranne,lost,loses,loss,perde,perso,sconfitta"
	said := words(cell)
	denied := slices.ContainsFunc(said, negations.has)
	within := func(part, whole []string) bool {
		return len(strings.Join(part, "")) > 1 && !slices.ContainsFunc(part, func(word string) bool { return !slices.Contains(whole, word) })
	}
	for _, matches := range []func(name string) bool{
		func(name string) bool { return strings.EqualFold(name, cell) },
		func(name string) bool { return len(said) > 0 && gist(name) == strings.Join(said, "") },
		func(name string) bool { return !denied && (within(words(name), said) || within(said, words(name))) },
	} {
		var found []string
		for _, o := range options {
			if (matches(o.id) || slices.ContainsFunc(o.names, matches)) && !slices.Contains(found, o.id) {
				found = append(found, o.id)
			}
		}
		if len(found) > 0 {
			return found[0], len(found) == 1
		}
	}
	return "", false
}
