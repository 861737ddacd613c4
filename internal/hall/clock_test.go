package hall

import (
	"testing"
	"time"
)

func TestTheFaceShowsZeroOnlyOnceTheTimeIsUp(t *testing.T) {
	for left, want := range map[time.Duration]string{
		2 * time.Hour: "2:00:00", time.Hour - time.Second: "59:59", time.Millisecond: "0:01",
		0: "0:00", -999 * time.Millisecond: "0:00", -time.Second: "+0:01", -61 * time.Minute: "+1:01:00",
	} {
		if got := Face(left); got != want {
			t.Errorf("%v is %s, and not %s", left, got, want)
		}
	}
}

func TestAPauseMovesTheEndByItsOwnLength(t *testing.T) {
	at := func(minute int) time.Time { return time.Date(2027, 3, 28, 10, minute, 0, 0, time.UTC) }
	timer := Timer{Clock: Clock{}.Started(at(0)).Paused(at(10)).Paused(at(12)).Started(at(17)).Started(at(20)), Length: 30 * time.Minute}
	if !timer.Ends(0).Equal(at(37)) || timer.Left(0, at(40)) != -3*time.Minute {
		t.Errorf("it ends at %v", timer.Ends(0))
	}
}
