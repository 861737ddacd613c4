package doorpaper

import (
	"path/filepath"
	"strings"

	"arbitro/internal/disk"
	"arbitro/internal/door"
	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// lists prints every army list that is a text, and says of the others where they are.
func (j job) lists() error {
	var strips []paper.Strip
	var apart []string
	width := j.ColumnWidth(2)
	for _, line := range j.expected() {
		body, err := j.listBody(line, width)
		if err != nil {
			return err
		}
		if line.Entry.List.IsPDF {
			apart = append(apart, line.Name)
		}
		about := j.Paragraph(view.Join(line.Army, j.register.List(line).Text), paper.NoteType, width)
		strips = append(strips, j.Section(line.Name, paper.HeadingType, width, append(about, body...))...)
	}
	if len(apart) > 0 {
		j.Warn(msg.Key("lists.printed_apart").With("Names", msg.Few(apart, msg.Raw)))
	}
	j.Begin(j.Part, "")
	j.FlowColumns(2, strips)
	return nil
}

func (j job) listBody(line door.Line, width float64) (strips []paper.Strip, err error) {
	instead := func(text msg.Text) []paper.Strip {
		return j.Paragraph(j.Say.Text(text), paper.SmallType.Muted(), width)
	}
	switch list := line.Entry.List; {
	case !list.HasContent():
		return instead(msg.Key("lists.no_text")), nil
	case list.IsPDF:
		return instead(msg.Key("lists.is_pdf")), nil
	}
	content, err := j.List(line.Player, line.Entry.List)
	if msg.CodeOf(err) == msg.CodeNotFound {
		j.Warn(msg.TextOf(err))
		return instead(msg.TextOf(err)), nil
	}
	const blankLine = 2.0
	gap := blankLine
	for text := range strings.Lines(string(content.Bytes)) {
		text = strings.TrimSpace(text)
		if text == "" {
			gap = blankLine
			continue
		}
		strips, gap = append(strips, paper.After(gap, j.Paragraph(text, paper.SmallType, width)...)...), 0
	}
	return strips, err
}

// SaveList writes one army list to a file as it was handed in. The name must end as its kind does, so that a
// slip cannot overwrite an event.
func SaveList(path string, content entries.Content) error {
	if ending := content.Ending(); !strings.EqualFold(filepath.Ext(path), ending) {
		return msg.Invalid(msg.Key("export.ending").Str("Path", path).Str("Choices", ending[1:]))
	}
	return disk.Save(path, content.Bytes)
}
