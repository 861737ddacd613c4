package web

import (
	"os"
	"strconv"
	"strings"
)

// defaultRoutes returns the cost of each interface's default route, by its name. It only reads a table.
func defaultRoutes() map[string]uint32 {
	table, _ := os.ReadFile("/proc/net/route") // without it, addresses are told apart by their names
	return parseRoutes(string(table))
}

func parseRoutes(table string) map[string]uint32 {
	const name, destination, metric, mask = 0, 1, 6, 7
	costs := map[string]uint32{}
	for line := range strings.Lines(table) {
		f := strings.Fields(line)
		if len(f) <= mask || f[destination] != "00000000" || f[mask] != "00000000" {
			continue
		}
		if cost, err := strconv.ParseUint(f[metric], 10, 32); err == nil {
			keepCheapest(costs, f[name], uint32(cost))
		}
	}
	return costs
}
