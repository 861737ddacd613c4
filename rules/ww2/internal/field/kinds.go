package field

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// The kinds of piece that have a part of their own in a layout.
const (
	River  rules.KindID = "river"
	Bridge rules.KindID = "bridge"
	wood   rules.KindID = "wood"
	hill   rules.KindID = "hill"
	ruin   rules.KindID = "ruin"
	crops  rules.KindID = "field"
	wall   rules.KindID = "wall"
	hedge  rules.KindID = "hedge"
	road   rules.KindID = "road"
)

// LargestPiece is the most, in centimetres, that a piece may measure, except along a road or river.
const LargestPiece = 60

// Kind is a kind of piece. A bridge's W is its span; a road or river is cut to length, up to W.
type Kind struct {
	ID       rules.KindID
	Name     msg.Text
	W, H     Length
	Ordinary bool
	Stock    int
}

// IsStrip reports whether the kind is cut to length.
func (k Kind) IsStrip() bool { return k.ID == road || k.ID == River }

// Kinds is a list of kinds.
type Kinds []Kind

// StandardKinds lists the kinds that every event has, in common sizes. The pack fixes only the
// lengths of rivers, roads, walls and hedges.
func StandardKinds() Kinds {
	kind := func(id rules.KindID, w, h int, ordinary bool) Kind {
		return Kind{ID: id, Name: msg.Key("ww2.piece." + string(id)), W: Cm(w), H: Cm(h), Ordinary: ordinary, Stock: rules.Plenty}
	}
	return Kinds{
		kind(wood, 22, 16, true),
		kind(hill, 26, 18, true),
		kind(ruin, 12, 10, true),
		kind(crops, 20, 14, true),
		kind(wall, 10, 2, true),
		kind(hedge, 10, 2, true),
		kind(road, 120, 6, true),
		kind(River, 180, 10, false),
		kind(Bridge, 16, 8, false),
		kind("house", 12, 10, false),
		kind("emplacement", 10, 5, false),
		kind("radio", 14, 12, false),
	}
}

// Index returns the place of a kind in the list, or -1.
func (ks Kinds) Index(id rules.KindID) int {
	return slices.IndexFunc(ks, func(k Kind) bool { return k.ID == id })
}

// Find returns a kind. One that is not in the list goes by its id.
func (ks Kinds) Find(id rules.KindID) (Kind, bool) {
	if i := ks.Index(id); i >= 0 {
		return ks[i], true
	}
	return Kind{ID: id, Name: msg.Raw(string(id))}, false
}

func (ks Kinds) of(id rules.KindID) Kind {
	kind, _ := ks.Find(id)
	return kind
}
