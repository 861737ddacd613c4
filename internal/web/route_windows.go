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
		if card, err := net.InterfaceByIndex(int(route.InterfaceIndex)); err == nil {
			keepCheapest(costs, card.Name, route.Metric+interfaceCost(route.InterfaceIndex))
		}
	}
	return costs
}

// Wine 8 lacks this function, and a call would panic.
var getIPInterfaceEntry = windows.NewLazySystemDLL("iphlpapi.dll").NewProc("GetIpInterfaceEntry")

// interfaceCost returns what Windows adds to the cost of each route of an interface, or 0 if it will not tell.
func interfaceCost(index uint32) uint32 {
	row := windows.MibIpInterfaceRow{Family: windows.AF_INET, InterfaceIndex: index}
	if getIPInterfaceEntry.Find() != nil || windows.GetIpInterfaceEntry(&row) != nil {
		return 0
	}
	return row.Metric
}
