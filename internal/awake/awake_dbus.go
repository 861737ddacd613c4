//go:build !windows && !darwin

package awake

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/godbus/dbus/v5"
)

// inhibitor is a desktop's service that takes an Inhibit call, and honours it until the caller hangs up.
type inhibitor struct {
	service, api string
	path         dbus.ObjectPath
}

// Some desktops have one service for both the screen and sleep, and some have one for each.
var inhibitors = []inhibitor{
	{"org.freedesktop.ScreenSaver", "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver"},
	{"org.freedesktop.PowerManagement", "org.freedesktop.PowerManagement.Inhibit", "/org/freedesktop/PowerManagement/Inhibit"},
}

func keep(reason string) (release func(), err error) {
	const patience = 2 * time.Second
	address := os.Getenv("DBUS_SESSION_BUS_ADDRESS") // left to itself, the library would start a bus
	if address == "" {
		return nil, errors.New("no desktop session")
	}
	ctx, hangUp := context.WithCancel(context.Background())
	defer time.AfterFunc(patience, hangUp).Stop()
	bus, err := dbus.Connect(address, dbus.WithContext(ctx))
	if err != nil {
		hangUp()
		return nil, err
	}
	var refusals []error
	for _, i := range inhibitors {
		if call := bus.Object(i.service, i.path).CallWithContext(ctx, i.api+".Inhibit", dbus.FlagNoAutoStart, "Arbitro", reason); call.Err != nil {
			refusals = append(refusals, call.Err)
		}
	}
	if len(refusals) == len(inhibitors) || ctx.Err() != nil {
		hangUp()
		return nil, errors.Join(append(refusals, ctx.Err())...)
	}
	return hangUp, nil
}
