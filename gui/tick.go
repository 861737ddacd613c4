package gui

import (
	"context"
	"time"

	"arbitro/gui/internal/host"
)

// tickPeriod is short enough that a clock never skips a second.
const tickPeriod = time.Second / 2

// repeat calls tick after each period, until ctx ends.
func repeat(ctx context.Context, period time.Duration, tick func()) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			tick()
		case <-ctx.Done():
			return
		}
	}
}

func (f *frame) tick() {
	go f.View.Prepare()
	if screen, ok := f.screen().(host.Ticker); ok {
		screen.Tick()
	}
}
