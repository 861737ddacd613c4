package settings

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/floorfile"
	"arbitro/tournament"
)

// logoRow shows the logo that heads the printed sheets, and changes it.
type logoRow struct {
	*host.Host
	content fyne.CanvasObject
	picture *fyne.Container
	remove  *ui.Button
	shown   tournament.Attachment
}

func newLogoRow(h *host.Host) *logoRow {
	l := &logoRow{Host: h, picture: container.NewStack()}
	l.remove = ui.NewButton(h.Key("tables.no_logo"), nil, func() {
		h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.SetLogo(ctx, "", nil) })
	})
	l.picture.Hide()
	l.remove.Hide()
	l.content = labelled(h.Key("settings.logo"), h.Key("tables.logo.title")+".",
		ui.Row(8, nil, l.picture, ui.NewButton(h.Key("tables.logo"), nil, l.choose), l.remove))
	return l
}

func (l *logoRow) choose() {
	l.AskFile(l.Key("tables.logo.title"), filepath.Dir(l.Desk.Path()), []string{".png", ".jpg", ".jpeg"}, func(path string) {
		l.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			picture, err := floorfile.ReadLogo(path)
			if err != nil {
				return desk.Receipt{}, err
			}
			return d.SetLogo(ctx, filepath.Base(path), picture)
		})
	})
}

func (l *logoRow) refresh() {
	var logo tournament.Attachment
	if logos := l.Event.Attachments(tournament.Logo); len(logos) > 0 {
		logo = logos[0]
	}
	if logo == l.shown {
		return
	}
	l.shown = logo
	ui.SetVisible(l.picture, logo.Data != "")
	ui.SetVisible(l.remove, logo.Data != "")
	if logo.Data != "" {
		image := canvas.NewImageFromResource(fyne.NewStaticResource(logo.Name, []byte(logo.Data)))
		image.FillMode = canvas.ImageFillContain
		image.SetMinSize(fyne.NewSize(64, 36))
		ui.Replace(l.picture, image)
	}
}
