package reception

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/door"
	"arbitro/internal/doorpaper"
	"arbitro/internal/entries"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// listReview is the dialog in which an army list is handed in, read, and approved or sent back.
type listReview struct {
	*entryForm
	dialog       *host.Dialog
	text, remark *ui.Entry
	open         *ui.Button

	stored, shown entries.Content // shown is another once a file has been chosen
}

func reviewList(h *host.Host, p tournament.Player) {
	r := &listReview{entryForm: newEntryForm(h, p), text: ui.NewEntry("", nil)}
	var unreadable error
	if r.entry.List.HasContent() {
		r.stored, unreadable = h.Desk.ListOf(h.Context(), p, r.entry.List)
	}
	r.text.MultiLine, r.text.Wrapping = true, fyne.TextWrapWord
	r.open = ui.NewButton(h.Key("door.list.open"), theme.DocumentIcon(), r.launch)
	r.show(r.stored)

	register := door.NewRegister(h.View, h.Snapshot.Entries)
	register.HasLists = true
	mark := register.List(door.Line{Player: p, Entry: r.entry})
	state := ui.NewText(mark.Text, map[door.Tone]ui.Style{door.Wrong: ui.Mistake}[mark.Tone])
	r.dialog = h.Open(&host.Dialog{
		Title: h.Text(msg.Key("lists.of").Str("Name", p.Name)), Width: 720, Height: 400,
		Body: ui.Column(8, []ui.Span{ui.Own, ui.Rest},
			ui.Row(8, []ui.Span{ui.Rest}, state, r.open, ui.NewButton(h.Key("door.list.choose"), theme.FolderOpenIcon(), r.choose)), r.text,
			ui.Row(12, []ui.Span{ui.Fixed(140), ui.Rest}, r.detail(entries.ListPoints, ""), r.remarkInput())),
		Actions: []host.Action{
			{Label: h.Key("door.list.approve"), Run: func() error { return r.save(entries.Approved) }},
			{Label: h.Key("door.list.send_back"), Run: func() error { return r.save(entries.SentBack) }},
			{Label: h.Key("door.list.handed_in"), Run: func() error { return r.save(entries.HandedIn) }},
		},
	})
	r.dialog.Complain(unreadable)
}

// remarkInput has Enter send the list back, where anywhere else it approves.
func (r *listReview) remarkInput() fyne.CanvasObject {
	r.remark = ui.NewEntry("", func() {
		if err := r.save(entries.SentBack); err != nil {
			r.dialog.Complain(err)
			return
		}
		r.dialog.Close()
	})
	r.remark.SetText(r.entry.List.Remark)
	return ui.Labelled(r.Text(entries.ListRemark.Name()), r.remark)
}

func (r *listReview) show(content entries.Content) {
	r.shown = content
	text, placeholder := string(content.Bytes), r.Key("door.list.hint")
	if content.IsPDF {
		text, placeholder = "", r.Key("door.list.pdf_hint")
	}
	r.text.SetPlaceHolder(placeholder)
	r.text.SetText(text)
	ui.SetVisible(r.open, content.IsPDF)
}

func (r *listReview) choose() {
	r.AskFile(r.Key("role.list"), filepath.Dir(r.Desk.Path()), []string{".pdf", ".txt"}, func(path string) {
		var content entries.Content
		source, err := importer.Open(path)
		if err == nil {
			content, err = entries.ReadContent(source.Data)
		}
		if err == nil {
			r.show(content)
		}
		r.dialog.Complain(err)
		r.dialog.Fit()
	})
}

func (r *listReview) launch() {
	name := host.FileName(r.Text(msg.Key("lists.of").Str("Name", r.player.Name)))
	path := filepath.Join(printing.Folder(r.Host), name+r.shown.Ending())
	err := doorpaper.SaveList(path, r.shown)
	r.dialog.Complain(err)
	if err == nil {
		r.Launch(path)
	}
}

func (r *listReview) save(state entries.ListState) (err error) {
	form, content := r.read(), r.shown
	if strings.TrimSpace(r.text.Text) != "" {
		content, err = entries.ReadContent([]byte(r.text.Text))
	}
	switch {
	case err != nil:
		return err
	case r.Snapshot.Entries.Of(r.player.ID).List.Digest != r.entry.List.Digest:
		return msg.Conflict(msg.Key("door.list.replaced")) // nobody must approve a list that they have not seen
	case len(content.Bytes) > 0 && content.Digest() != r.stored.Digest():
		form.List = &content
	}
	form.Details[entries.ListStatus] = string(state)
	if state == entries.SentBack {
		form.Details[entries.ListRemark] = r.remark.Text
	}
	return r.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.FillEntries(ctx, []tournament.Player{r.player}, form)
	})
}
