package tournament

import (
	"time"

	"arbitro/internal/msg"
	"arbitro/internal/timetable"
	"arbitro/rules"
)

// spellTimes checks the settings that say when things happen, and writes them as they are stored.
// In figures, a day comes before its month unless the year is first.
func spellTimes(v rules.Values) (date time.Time, err error) {
	lines, err := timetable.Read(v["timetable"])
	if err != nil {
		return date, textSetting("timetable").Refuse(msg.TextOf(err))
	}
	v["timetable"] = timetable.Write(lines, "; ")
	if v["date"] == "" {
		return date, nil
	}
	for _, layout := range []string{time.DateOnly, "2/1/2006", "2.1.2006", "2-1-2006"} {
		date, err = time.Parse(layout, v["date"])
		if err == nil {
			v["date"] = date.Format(time.DateOnly)
			return date, nil
		}
	}
	return date, textSetting("date").Refuse(msg.Key("settings.bad_date").Str("Value", v["date"]))
}
