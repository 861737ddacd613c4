package i18n

import (
	"testing"
	"time"
)

func TestADateIsReadAsPeopleWriteIt(t *testing.T) {
	for _, typed := range []string{"2027-01-17", "17/01/2027", "17.1.27", " 17 January 2027", "17 gen 2027", "Jan 17, 2027", "2027/1/17"} {
		if day, err := ReadDate(typed); err != nil || day.Format(time.DateOnly) != "2027-01-17" {
			t.Errorf("%q is %v, %v", typed, day, err)
		}
	}
	for _, typed := range []string{"", "01/17/2027", "31/02/2027", "17 ja 2027", "17/01", "1 2 3 4", "17/01/202"} {
		if day, err := ReadDate(typed); err == nil {
			t.Errorf("%q is %v", typed, day)
		}
	}
	for _, lang := range Languages() {
		for day := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == 2027; day = day.AddDate(0, 0, 13) {
			if got, err := ReadDate(For(lang).Date(day)); err != nil || !got.Equal(day) {
				t.Errorf("%s is read as %v, %v", For(lang).Date(day), got, err)
			}
		}
	}
}
