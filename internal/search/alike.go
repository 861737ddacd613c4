package search

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
)

// Difference is all that sets two names apart.
type Difference int

// The differences, from the smallest.
const (
	InMarks Difference = iota // capitals, accents, spaces or punctuation, if anything
	InOrder                   // the order of the words
	ByASlip                   // one letter is wrong, missing, or swapped with the next
	inMore
)

// Pair is two names that are alike, by their places in a list. A is the earlier.
type Pair struct {
	A, B       int
	Difference Difference
}

// shortestMistyped is the fewest letters in which a slip is likelier than another name.
const shortestMistyped = 6

// form is one way to write a name: its letters as they come, and with its words in order.
type form struct{ joined, sorted string }

func formsOf(name string) (forms []form) {
	for _, s := range KeyOf(name).spellings {
		if s.joined != "" {
			forms = append(forms, form{s.joined, strings.Join(slices.Sorted(slices.Values(s.words)), "")})
		}
	}
	return forms
}

// Alike returns the pairs of names that may be one name written twice, the most alike first. It does not
// try every pair: two names that differ by a slip are the same once a letter is left out of one or both.
func Alike(names []string) (pairs []Pair) {
	forms := make([][]form, len(names))
	index := variantIndex{seed: maphash.MakeSeed()}
	for i, name := range names {
		forms[i] = formsOf(name)
		for _, f := range forms[i] {
			index.add(i, f.joined)
			if f.sorted != f.joined {
				index.add(i, f.sorted)
			}
		}
	}
	for _, pair := range index.pairs() {
		pair.Difference = differenceOf(forms[pair.A], forms[pair.B])
		if pair.Difference != inMore {
			pairs = append(pairs, pair)
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(a.Difference, b.Difference) })
	return pairs
}

func differenceOf(first, second []form) Difference {
	least := inMore
	for _, a := range first {
		for _, b := range second {
			least = min(least, a.difference(b))
		}
	}
	return least
}

func (f form) difference(other form) Difference {
	switch {
	case f.joined == other.joined:
		return InMarks
	case f.sorted == other.sorted:
		return InOrder
	case isSlip(f.joined, other.joined), isSlip(f.sorted, other.sorted):
		return ByASlip
	}
	return inMore
}

// isSlip reports whether two texts differ by one slip. Another number is none: it tells people apart.
func isSlip(first, second string) bool {
	a, b := []rune(first), []rune(second)
	if max(len(a), len(b)) < shortestMistyped {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return (swapped || len(a) <= 1 && len(b) <= 1) && !slices.ContainsFunc(slices.Concat(a, b), unicode.IsDigit)
}

// variantIndex holds the hash of each name's letters, whole and with each one left out. The hashes are
// dealt into piles, which stay quick to sort however many names there are.
type variantIndex struct {
	seed   maphash.Seed
	piles  [1 << 10][]variant
	buffer []byte
}

type variant struct {
	hash uint64
	name int
}

func (x *variantIndex) add(name int, letters string) {
	keep := func(hash uint64) {
		pile := &x.piles[hash%uint64(len(x.piles))]
		*pile = append(*pile, variant{hash, name})
	}
	keep(maphash.String(x.seed, letters))
	if len(letters) < shortestMistyped {
		return
	}
	for at, r := range letters {
		if !unicode.IsDigit(r) {
			x.buffer = append(append(x.buffer[:0], letters[:at]...), letters[at+len(string(r)):]...)
			keep(maphash.Bytes(x.seed, x.buffer))
		}
	}
}

// pairs returns, in order, each two names that share a variant.
func (x *variantIndex) pairs() (pairs []Pair) {
	for _, pile := range x.piles {
		slices.SortFunc(pile, func(a, b variant) int { return cmp.Or(cmp.Compare(a.hash, b.hash), a.name-b.name) })
		pile = slices.Compact(pile)
		for i, v := range pile {
			for k := i + 1; k < len(pile) && pile[k].hash == v.hash; k++ {
				pairs = append(pairs, Pair{A: v.name, B: pile[k].name})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b Pair) int { return cmp.Or(a.A-b.A, a.B-b.B) })
	return slices.Compact(pairs)
}
