package ui

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/internal/i18n"
)

// DateInput is a day that is typed in any usual way, or picked from a calendar. Fyne's own calendar
// speaks only English.
type DateInput struct {
	Entry   *Entry
	Content fyne.CanvasObject
	OnPick  func() // a day was picked from the calendar

	say *i18n.Printer
}

// NewDateInput returns an empty date. Enter calls onEnter, as in an Entry.
func NewDateInput(say *i18n.Printer, onEnter func()) *DateInput {
	d := &DateInput{Entry: NewEntry(say.Key("date.hint"), onEnter).TypeOver(), say: say}
	// The keyboard has no need of the calendar, so Tab does not stop at it.
	open := NewPressable(Paint{Fill: theme.ColorNameButton, Radius: 6}, Pad(0, 8, widget.NewIcon(theme.CalendarIcon())), d.openCalendar)
	d.Content = Row(6, []Span{Rest}, d.Entry, open)
	return d
}

// SetDay shows a day in words, or for the zero one nothing.
func (d *DateInput) SetDay(day time.Time) {
	text := ""
	if !day.IsZero() {
		text = d.say.Date(day)
	}
	d.Entry.SetText(text)
}

// Value returns the day as it is stored, 2027-01-17, or nothing if none is given.
func (d *DateInput) Value() (string, error) {
	if strings.TrimSpace(d.Entry.Text) == "" {
		return "", nil
	}
	day, err := i18n.ReadDate(d.Entry.Text)
	return day.Format(time.DateOnly), err
}

func (d *DateInput) openCalendar() {
	chosen, err := i18n.ReadDate(d.Entry.Text)
	if err != nil {
		chosen = time.Now()
	}
	page := container.NewStack()
	popUp := widget.NewPopUp(Pad(6, 6, page), canvasOf(d.Entry))
	var turnTo func(month time.Time)
	turnTo = func(month time.Time) {
		Replace(page, d.monthPage(month, chosen, turnTo, func(day time.Time) {
			popUp.Hide()
			d.Entry.Entry.SetText(d.say.Date(day)) // as if it were typed
			if d.OnPick != nil {
				d.OnPick()
			}
		}))
	}
	turnTo(time.Date(chosen.Year(), chosen.Month(), 1, 0, 0, 0, 0, time.UTC))
	popUp.ShowAtRelativePosition(fyne.NewPos(0, d.Entry.Size().Height), d.Entry)
}

// monthPage sets out the six weeks from the Monday on or before the first of a month.
func (d *DateInput) monthPage(first, chosen time.Time, turnTo, pick func(time.Time)) fyne.CanvasObject {
	const week = 7
	days := container.NewGridWithColumns(week)
	for name := range strings.FieldsSeq(d.say.Key("date.weekdays")) {
		days.Add(NewLabel(name, Caption.Aligned(fyne.TextAlignCenter)))
	}
	for i := range 6 * week {
		day := first.AddDate(0, 0, i-(int(first.Weekday())+week-1)%week)
		if day.Month() != first.Month() {
			days.Add(Gap(0, 0))
			continue
		}
		button := NewButton(strconv.Itoa(day.Day()), nil, func() { pick(day) }).Flat()
		if day.Format(time.DateOnly) == chosen.Format(time.DateOnly) {
			button.Primary()
		}
		days.Add(button)
	}
	step := func(icon fyne.Resource, months int) fyne.CanvasObject {
		return NewButton("", icon, func() { turnTo(first.AddDate(0, months, 0)) }).Flat()
	}
	title := NewText(d.say.Month(first.Month())+" "+strconv.Itoa(first.Year()), Strong.Aligned(fyne.TextAlignCenter))
	return Stack(2, Row(0, []Span{Own, Rest}, step(theme.NavigateBackIcon(), -1), title, step(theme.NavigateNextIcon(), 1)), days)
}
