package web

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// Port is the usual port. It stays the same from one start to the next, because it is on paper.
const Port = "8420"

func listen(ctx context.Context, address string) (net.Listener, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	_, port, err := net.SplitHostPort(address)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return nil, msg.Invalid(msg.Key("serve.bad_listen").Str("Value", strings.TrimPrefix(address, ":")))
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		reason := cmp.Or(errors.Unwrap(err), err)
		return nil, msg.Conflict(msg.Key("serve.cannot_listen").Str("Address", address).Str("Reason", reason.Error()))
	}
	return listener, nil
}

func (s *Server) bound() netip.AddrPort { return endOf(s.listener.Addr()) }

// endOf returns one end of a TCP connection, with an IPv4 address in its short form.
func endOf(address net.Addr) netip.AddrPort {
	end := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(end.Addr().Unmap(), end.Port())
}

// Listening returns the HOST:PORT that the server has.
func (s *Server) Listening() string { return s.bound().String() }

// Local returns the server's address for a browser on the same computer.
func (s *Server) Local() string {
	bound := s.bound()
	if bound.Addr().IsUnspecified() {
		bound = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())
	}
	return "http://" + bound.String()
}

// Loopback reports whether the server can be reached only from the same computer.
func (s *Server) Loopback() bool { return s.bound().Addr().IsLoopback() }

// Addresses lists where the server can be reached just now, with the likeliest for a hall first. It
// is empty if the server listens on every network and the computer is on none.
func (s *Server) Addresses() []string {
	bound := s.bound()
	if !bound.Addr().IsUnspecified() {
		return []string{s.Local()}
	}
	var addresses []string
	for _, ip := range forPhones(networks(), defaultRoutes()) {
		addresses = append(addresses, "http://"+netip.AddrPortFrom(ip, bound.Port()).String())
	}
	return addresses
}

// network is one of the computer's own addresses, with the name of its interface.
type network struct {
	name string
	ip   netip.Addr
}

func networks() []network {
	var found []network
	interfaces, _ := net.Interfaces() // without them there is no address to offer
	for _, card := range interfaces {
		addresses, _ := card.Addrs() // likewise
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && card.Flags&net.FlagRunning != 0 {
				found = append(found, network{card.Name, prefix.Addr()})
			}
		}
	}
	return found
}

// forPhones keeps the addresses that are short enough to type and that another device could reach.
// Those with a default route go first, since a router hands one out even without internet, and a
// virtual machine's adapter has none, whatever it is called. Known tunnels and containers go last.
func forPhones(all []network, routes map[string]uint32) []netip.Addr {
	virtual := []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "utun", "wg", "tailscale"}
	rank := func(n network) int {
		_, routed := routes[n.name]
		switch {
		case slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(n.name), prefix) }):
			return 3
		case routed:
			return 0
		case n.ip.IsPrivate():
			return 1
		}
		return 2
	}
	all = slices.DeleteFunc(all, func(n network) bool { return !n.ip.Is4() || !n.ip.IsGlobalUnicast() })
	slices.SortStableFunc(all, func(a, b network) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(routes[a.name], routes[b.name]))
	})
	ips := make([]netip.Addr, len(all))
	for i, n := range all {
		ips[i] = n.ip
	}
	return ips
}

func keepCheapest(costs map[string]uint32, name string, cost uint32) {
	if former, known := costs[name]; !known || cost < former {
		costs[name] = cost
	}
}
