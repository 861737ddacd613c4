// Package msg holds words that are not yet in any language. The core says what it means with a key
// and its facts, and package i18n turns that into a sentence for whoever is reading.
package msg

import (
	"slices"
	"strconv"
)

// Text is a phrase to be translated, or a piece of the user's own text. Exactly one of Key, Raw,
// Items and Words is set; the zero Text is empty. Texts are stored in event files, in the history
// and in the notes of games, so their JSON form is part of the file format.
type Text struct {
	Key   string            `json:"key,omitempty"`   // a key in the catalogues
	Facts []Fact            `json:"facts,omitempty"` // what the key's sentence refers to
	Raw   string            `json:"raw,omitempty"`   // the same in every language
	Items []Text            `json:"items,omitempty"` // a list: "a, b and c"
	Any   bool              `json:"any,omitempty"`   // the list is "a, b or c"
	Words map[string]string `json:"words,omitempty"` // by language, from a scenario file
}

// Fact is one named value in a sentence.
type Fact struct {
	Name  string `json:"name"`
	Value Text   `json:"value"`
}

// CountFact names the fact that chooses between singular and plural.
const CountFact = "Count"

// Key is the phrase that the catalogues hold under key.
func Key(key string) Text { return Text{Key: key} }

// Raw is text that is never translated, such as a player's name.
func Raw(s string) Text { return Text{Raw: s} }

// Number is a whole number.
func Number(n int) Text { return Raw(strconv.Itoa(n)) }

// All lists texts as "a, b and c".
func All(items []Text) Text { return Text{Items: items} }

// AnyOf lists words as "a, b or c".
func AnyOf[S ~string](words []S) Text {
	items := make([]Text, len(words))
	for i, word := range words {
		items[i] = Raw(string(word))
	}
	return Text{Items: items, Any: true}
}

const namedKey = "named"

// Named is a thing's id where that is typed, and its name, if it has one, on a screen.
func Named(id string, name Text) Text {
	if name.IsZero() {
		return Raw(id)
	}
	return Key(namedKey).Str("ID", id).With("Name", name)
}

// AnyNamed lists things as "a, b or c", each as Named has it.
func AnyNamed[T any](things []T, describe func(T) (id string, name Text)) Text {
	items := make([]Text, len(things))
	for i, thing := range things {
		items[i] = Named(describe(thing))
	}
	return Text{Items: items, Any: true}
}

// Few lists the first few items as "a, b, c and 12 more", for sentences that must stay short.
func Few[T any](items []T, text func(T) Text) Text {
	const most = 8
	var shown []Text
	for i, item := range items {
		if i == most-1 && len(items) > most {
			return All(append(shown, Key("list.more").Count(len(items)-i)))
		}
		shown = append(shown, text(item))
	}
	return All(shown)
}

// With adds a fact that is itself translated.
func (t Text) With(name string, value Text) Text {
	t.Facts = append(slices.Clip(t.Facts), Fact{name, value})
	return t
}

// Str adds a fact that is shown as it is.
func (t Text) Str(name, value string) Text { return t.With(name, Raw(value)) }

// Int adds a number.
func (t Text) Int(name string, value int) Text { return t.With(name, Number(value)) }

// Count adds the number that chooses between singular and plural.
func (t Text) Count(n int) Text { return t.Int(CountFact, n) }

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool {
	return t.Key == "" && t.Raw == "" && len(t.Items) == 0 && len(t.Words) == 0
}
