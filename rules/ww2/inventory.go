package ww2

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
)

// applyInventory gives the kinds the organiser's own sizes and stock.
func applyInventory(kinds field.Kinds, v rules.Values) error {
	if err := applyList(kinds, keyPieceSizes, v, setSize); err != nil {
		return err
	}
	return applyList(kinds, keyStock, v, setStock)
}

func (g *game) Inventory(kinds []rules.Kind) rules.Values {
	var sizes, stock []string
	for _, kind := range kinds {
		standard, known := g.standard.Find(kind.ID)
		if known && (kind.W != standard.W.InCm() || kind.H != standard.H.InCm()) {
			sizes = append(sizes, fmt.Sprintf("%s:%gx%g", kind.ID, kind.W, kind.H))
		}
		if known && kind.Stock != rules.Plenty {
			stock = append(stock, fmt.Sprintf("%s:%d", kind.ID, kind.Stock))
		}
	}
	return rules.Values{keyPieceSizes: strings.Join(sizes, ","), keyStock: strings.Join(stock, ",")}
}

// applyList reads a setting of the form "kind:value,kind:value".
func applyList(kinds field.Kinds, key string, v rules.Values, set func(*field.Kind, string) msg.Text) error {
	var seen []int
	for item := range strings.SplitSeq(strings.ToLower(v[key]), ",") {
		item = strings.TrimSpace(item)
		if item == "" {
			continue
		}
		id, value, _ := strings.Cut(item, ":")
		i := kinds.Index(rules.KindID(strings.TrimSpace(id)))
		var wrong msg.Text
		switch {
		case i < 0:
			wrong = msg.Key("ww2.inventory.kind").With("Choices", msg.AnyOf(kindIDs(kinds)))
		case slices.Contains(seen, i):
			wrong = msg.Key("ww2.inventory.twice")
		default:
			wrong = set(&kinds[i], strings.TrimSpace(value))
		}
		if !wrong.IsZero() {
			return rules.Setting{Key: key}.Refuse(wrong.Str("Value", item))
		}
		seen = append(seen, i)
	}
	return nil
}

func kindIDs(kinds field.Kinds) []rules.KindID {
	ids := make([]rules.KindID, len(kinds))
	for i, kind := range kinds {
		ids[i] = kind.ID
	}
	return ids
}

// setSize reads "12x10" or "12.5 × 10". Pieces are turned as needed, so the order does not matter.
func setSize(kind *field.Kind, value string) msg.Text {
	const widestStrip = 30
	longest, widest := field.LargestPiece, field.LargestPiece
	if kind.IsStrip() {
		longest, widest = int(field.Width.InCm()), widestStrip
	}
	wrong := msg.Key("ww2.inventory.size").Str("Kind", string(kind.ID)).Int("W", longest).Int("H", widest)
	first, second, _ := strings.Cut(strings.Replace(value, "×", "x", 1), "x")
	a, errA := strconv.ParseFloat(strings.TrimSpace(first), 64)
	b, errB := strconv.ParseFloat(strings.TrimSpace(second), 64)
	w, h := field.FromCm(max(a, b)), field.FromCm(min(a, b))
	if errA != nil || errB != nil || h < field.Cm(1) || w > field.Cm(longest) || h > field.Cm(widest) {
		return wrong
	}
	kind.W, kind.H = w, h
	return msg.Text{}
}

func setStock(kind *field.Kind, value string) msg.Text {
	const most = 999_999
	n, err := strconv.Atoi(value)
	if err != nil || n < 0 || n > most {
		return msg.Key("ww2.inventory.stock").Str("Kind", string(kind.ID)).Int("Max", most)
	}
	kind.Stock = n
	return msg.Text{}
}
