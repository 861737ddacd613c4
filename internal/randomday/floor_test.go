package randomday

import (
	"bytes"
	"image"
	"image/png"
	"os"

	"arbitro/internal/desk"
	"arbitro/rules"
)

func (d day) place() desk.Place {
	return desk.Place{Round: 1 + d.IntN(d.Event().LastRound()+1), Table: d.table()}
}

func (d day) piece() (desk.Place, rules.Piece) {
	place := d.place()
	layout, _ := d.Event().LayoutAt(place.Round, place.Table) // the step will be refused too
	return place, pick(d, layout.Pieces)
}

var floorSteps = []step{
	{"DrawLayout", 2, func(d day) (desk.Receipt, error) {
		return d.DrawLayout(d.ctx, d.place(), pick(d, append([]rules.ScenarioID{""}, d.Event().Settings().Scenarios...)), "")
	}},
	{"DrawFloor", 1, func(d day) (desk.Receipt, error) { return d.DrawFloor(d.ctx, d.place().Round) }},
	{"TurnLayout", 1, func(d day) (desk.Receipt, error) { return d.TurnLayout(d.ctx, d.place()) }},
	{"CopyLayout", 1, func(d day) (desk.Receipt, error) { return d.CopyLayout(d.ctx, d.place(), []int{d.table()}) }},
	{"NameTable", 1, func(d day) (desk.Receipt, error) { return d.NameTable(d.ctx, d.table(), "By the door") }},
	{"AddPiece", 1, func(d day) (desk.Receipt, error) {
		_, piece := d.piece()
		return d.AddPiece(d.ctx, d.place(), piece)
	}},
	{"MovePiece", 1, func(d day) (desk.Receipt, error) {
		place, piece := d.piece()
		return d.MovePiece(d.ctx, place, desk.Seen{Piece: piece}, rules.Rect{X: 5, Y: 5, W: piece.W, H: piece.H})
	}},
	{"RemovePiece", 1, func(d day) (desk.Receipt, error) {
		place, piece := d.piece()
		return d.RemovePiece(d.ctx, place, desk.Seen{Piece: piece})
	}},
	{"LoadFloor", 1, func(d day) (desk.Receipt, error) {
		other := d.Event().Clone()
		if err := other.Set(d.settings()); err != nil {
			return desk.Receipt{}, err
		}
		saved, err := other.Hall()
		if err != nil {
			return desk.Receipt{}, err
		}
		saved.Setups = saved.Setups[:d.IntN(len(saved.Setups)+1)]
		return d.LoadFloor(d.ctx, "club.hall", saved)
	}},
	{"AddScenario", 1, func(d day) (desk.Receipt, error) {
		text, err := os.ReadFile("../../docs/examples/supply-drop.toml")
		if err != nil {
			return desk.Receipt{}, err
		}
		return d.AddScenario(d.ctx, rules.Source{Name: "supply-drop.toml", Text: string(text)})
	}},
	{"RemoveScenario", 1, func(d day) (desk.Receipt, error) { return d.RemoveScenario(d.ctx, "supply-drop") }},
	{"SetLogo", 1, func(d day) (desk.Receipt, error) {
		var logo bytes.Buffer
		if err := png.Encode(&logo, image.NewGray(image.Rect(0, 0, 8, 1+d.IntN(8)))); err != nil {
			return desk.Receipt{}, err
		}
		return d.SetLogo(d.ctx, "logo.png", logo.Bytes())
	}},
}
