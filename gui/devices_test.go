package gui

import (
	"net"
	"net/http"
	"runtime"
	"testing"

	"arbitro/internal/i18n"
)

func TestTheHallScreenSaysThatAPhoneHasGotThrough(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS has one loopback address")
	}
	o := atServedEvent(t, i18n.English)
	elsewhere := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	phone := http.Client{Transport: &http.Transport{DialContext: elsewhere.DialContext, DisableKeepAlives: true}}
	if reply, err := phone.Get(o.frame.Snapshot.Hall.Address); err != nil || reply.Body.Close() != nil {
		t.Fatal(err)
	}
	for range 6 {
		o.frame.tick()
	}
	o.sees("1 phone has got through.")
}
