package cli

import (
	"time"

	"arbitro/internal/i18n"
	"arbitro/rules"
)

// storedDate rewrites a typed date as it is stored, 2027-01-17. What is no date is left for the change
// to refuse, which knows what it was meant for.
func storedDate(typed string) string {
	day, err := i18n.ReadDate(typed)
	if err != nil {
		return typed
	}
	return day.Format(time.DateOnly)
}

// dateFlag is a flag that takes a date as people write it.
type dateFlag string

func (f *dateFlag) String() string { return string(*f) }

func (*dateFlag) Type() string { return "date" }

func (f *dateFlag) Set(typed string) error {
	*f = dateFlag(storedDate(typed))
	return nil
}

// eventSettings reads an event's settings from words such as rounds=4 and date=17/01/2027.
func eventSettings(words []string) (rules.Values, error) {
	values, err := pairs[rules.Values](words)
	if typed, given := values["date"]; given {
		values["date"] = storedDate(typed)
	}
	return values, err
}
