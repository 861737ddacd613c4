package gui

import (
	"context"
	"time"

	"arbitro/gui/internal/host"
)

// keepTime calls tick twice a second, so that a clock never skips one, until ctx ends.
func keepTime(ctx context.Context, tick func()) {
	ticker := time.NewTicker(time.Second / 2)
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
	if screen, ok := f.screens[f.current].(host.Ticker); ok {
		screen.Tick()
	}
}
