package web

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"testing"
)

func TestOnlyAnotherDeviceHasGotThrough(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS has one loopback address")
	}
	v := newVenue(t, generic, 4, 0, nil)
	v.get("/").is(http.StatusOK)
	select {
	case <-v.server.Reached():
		t.Fatal("the computer's own browser was taken for a phone")
	default:
	}
	for _, last := range []byte{2, 3, 2} {
		phone := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}
		v.client.Transport = &http.Transport{DialContext: phone.DialContext, DisableKeepAlives: true}
		v.get("/").is(http.StatusOK)
	}
	<-v.server.Reached()
	if got, want := v.server.Devices(), (Devices{2, v.server.Local()}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheDefaultRouteComesFirstUnlessItIsATunnel(t *testing.T) {
	for _, c := range []struct {
		routes map[string]uint32
		want   string
	}{
		{nil, "[192.168.56.1 192.168.1.20 203.0.113.9 10.8.0.2]"},
		{map[string]uint32{"Wi-Fi": 50}, "[192.168.1.20 192.168.56.1 203.0.113.9 10.8.0.2]"},
		{map[string]uint32{"Wi-Fi": 50, "Ethernet 2": 80}, "[192.168.1.20 192.168.56.1 203.0.113.9 10.8.0.2]"},
		{map[string]uint32{"Ethernet": 25, "tun0": 1}, "[203.0.113.9 192.168.56.1 192.168.1.20 10.8.0.2]"},
	} {
		ip := netip.MustParseAddr
		all := []network{{"tun0", ip("10.8.0.2")}, {"Ethernet 2", ip("192.168.56.1")}, {"Ethernet", ip("203.0.113.9")}, {"Wi-Fi", ip("192.168.1.20")}}
		if got := fmt.Sprint(forPhones(all, c.routes)); got != c.want {
			t.Errorf("with the routes %v: got %s, want %s", c.routes, got, c.want)
		}
	}
}
