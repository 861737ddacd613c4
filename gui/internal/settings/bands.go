package settings

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/rules"
)

// band is the figures of "12:5-0": the least lead, and what the winner and the loser take.
type band struct {
	lead, winner, loser string
}

// readBands splits a value that the event has checked. The first band is the draw.
func readBands(value string) (bands []band) {
	for item := range strings.SplitSeq(strings.ReplaceAll(value, " ", ""), ",") {
		figures := append(strings.FieldsFunc(item, func(r rune) bool { return r == ':' || isDash(r) }), "", "", "")
		bands = append(bands, band{figures[0], figures[1], figures[2]})
	}
	return bands
}

func writeBands(bands []band) string {
	items := make([]string, len(bands))
	for i, b := range bands {
		items[i] = b.lead + ":" + b.winner + "-" + b.loser
	}
	return strings.Join(items, ",")
}

// bandsInput is three boxes for a win, a draw and a loss, or a table where the size of a win matters.
type bandsInput struct {
	shell   *host.Shell
	setting rules.Setting
	set     func(string)
	holder  *fyne.Container
	draw    *ui.Entry
	wins    []bandRow
	shown   string
}

type bandRow struct {
	lead, winner, loser *ui.Entry
}

func (b *bandsInput) content() fyne.CanvasObject { return b.holder }

func (b *bandsInput) typed() []band {
	bands := []band{{"0", figureIn(b.draw), figureIn(b.draw)}}
	for _, row := range b.wins {
		bands = append(bands, band{figureIn(row.lead), figureIn(row.winner), figureIn(row.loser)})
	}
	return bands
}

func (b *bandsInput) commit() { b.set(writeBands(b.typed())) }

func (b *bandsInput) show(_ rules.Setting, value string) {
	// What was typed here stays in its boxes, so that the keyboard keeps its place.
	if value == b.shown || (b.draw != nil && value == writeBands(b.typed())) {
		b.shown = value
		return
	}
	b.shown = value
	bands := readBands(value)
	b.draw, b.wins = newFigure(bands[0].winner, b.commit), nil
	for _, band := range bands[1:] {
		b.wins = append(b.wins, bandRow{newFigure(band.lead, b.commit), newFigure(band.winner, b.commit), newFigure(band.loser, b.commit)})
	}
	figures := b.table
	if len(bands) == 2 && bands[1].lead == "1" {
		figures = b.boxes
	}
	ui.Replace(b.holder, figures(), ui.Row(6, nil,
		ui.NewMenuButton(b.shell.Key("settings.presets"), theme.MenuDropDownIcon(), b.presets),
		ui.NewButton(b.shell.Key("bands.add"), theme.ContentAddIcon(), b.add).Flat()))
}

func (b *bandsInput) boxes() fyne.CanvasObject {
	return ui.Row(8, nil, labelledFigure(b.shell.Key("verdict.win"), b.wins[0].winner),
		labelledFigure(b.shell.Key("verdict.draw"), b.draw), labelledFigure(b.shell.Key("verdict.loss"), b.wins[0].loser))
}

func (b *bandsInput) table() fyne.CanvasObject {
	line := func(cells ...fyne.CanvasObject) fyne.CanvasObject {
		return ui.Row(8, []ui.Span{ui.Fixed(130), ui.Fixed(figureWidth), ui.Fixed(figureWidth)}, cells...)
	}
	caption := func(key string) fyne.CanvasObject { return ui.NewText(b.shell.Key(key), ui.Caption) }
	table := ui.Stack(3, line(caption("bands.lead"), caption("bands.winner_takes"), caption("bands.loser_takes")),
		line(ui.NewText(b.shell.Key("verdict.draw"), ui.Body), b.draw, caption("bands.each")))
	for i, row := range b.wins {
		remove := ui.NewButton("", theme.CancelIcon(), func() { b.set(writeBands(slices.Delete(b.typed(), i+1, i+2))) }).Flat()
		ui.SetEnabled(remove, len(b.wins) > 1)
		table.Add(line(row.lead, row.winner, row.loser, remove))
	}
	return table
}

func (b *bandsInput) presets() (items []*fyne.MenuItem) {
	for _, preset := range b.setting.Choices {
		items = append(items, host.Item(b.shell.Text(preset.Label), true, func() { b.set(preset.ID) }))
	}
	return items
}

// add repeats the last band for a larger lead, so that nobody's points change until it is filled in.
func (b *bandsInput) add() {
	const step = 5
	bands := readBands(b.shown)
	next := bands[len(bands)-1]
	lead, _ := strconv.Atoi(next.lead) // the event has checked it
	next.lead = strconv.Itoa(lead + step)
	b.set(writeBands(append(bands, next)))
}
