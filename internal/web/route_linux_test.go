package web

import (
	"maps"
	"testing"
)

func TestDefaultRoutesAreReadFromTheKernelsTable(t *testing.T) {
	got := parseRoutes(`Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
wlan0	00000000	0101A8C0	0003	0	0	600	00000000	0	0	0
wlan0	00000000	0201A8C0	0003	0	0	700	00000000	0	0	0
eth0	00000000	0100000A	0003	0	0	100	00000000	0	0	0
tun0	00000000	0100080A	0003	0	0	0	00000080	0	0	0
vboxnet0	0038A8C0	00000000	0001	0	0	0	00FFFFFF	0	0	0
`)
	if want := map[string]uint32{"wlan0": 600, "eth0": 100}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
