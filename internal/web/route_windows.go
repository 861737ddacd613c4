package web

import (
	"net"
	"unsafe"

	"golang.org/x/sys/windows"
)

// defaultRoutes returns the cost of each interface's default route, by its name. It only reads a table.
func defaultRoutes() map[string]uint32 {
	var table *windows.MibIpForwardTable2
	if windows.GetIpForwardTable2(windows.AF_INET, &table) != nil {
		return nil // addresses are then told apart by their names
	}
	defer windows.FreeMibTable(unsafe.Pointer(table))
	costs := map[string]uint32{}
	for _, route := range table.Rows() {
		if route.DestinationPrefix.PrefixLength != 0 {
			continue
		}
		// Windows adds the interface's own cost to the route's. If it will not tell, that counts as 0.
		own := windows.MibIpInterfaceRow{Family: windows.AF_INET, InterfaceIndex: route.InterfaceIndex}
		_ = windows.GetIpInterfaceEntry(&own)
		if card, err := net.InterfaceByIndex(int(route.InterfaceIndex)); err == nil {
			keepCheapest(costs, card.Name, route.Metric+own.Metric)
		}
	}
	return costs
}
