package web

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// Devices tells of the phones and other computers that have got through to the server.
type Devices struct {
	Count   int
	Address string // the server's address that the latest newcomer used
}

// deviceLog notes who has been heard from. The organiser's own browser proves nothing about the
// network or the firewall, and is left out.
type deviceLog struct {
	sync.Mutex
	heard   map[netip.Addr]bool
	address string
	first   chan struct{}
}

func newDeviceLog() *deviceLog {
	return &deviceLog{heard: map[netip.Addr]bool{}, first: make(chan struct{})}
}

func (l *deviceLog) note(c net.Conn, state http.ConnState) {
	const mostDevices = 100_000
	from, to := endOf(c.RemoteAddr()).Addr(), endOf(c.LocalAddr())
	if state != http.StateActive || from == to.Addr() {
		return
	}
	l.Lock()
	defer l.Unlock()
	if l.heard[from] || len(l.heard) == mostDevices {
		return
	}
	l.heard[from], l.address = true, "http://"+to.String()
	if len(l.heard) == 1 {
		close(l.first)
	}
}

// Devices says who has got through since the server started.
func (s *Server) Devices() Devices {
	s.devices.Lock()
	defer s.devices.Unlock()
	return Devices{len(s.devices.heard), s.devices.address}
}

// Reached is closed when the first device gets through.
func (s *Server) Reached() <-chan struct{} { return s.devices.first }
