//go:build !windows

package printer

import "os"

// System returns this computer's CUPS, or the one that CUPS_SERVER names.
func System() Service {
	if server := os.Getenv("CUPS_SERVER"); server != "" {
		return CUPS(server)
	}
	for _, socket := range []string{"/run/cups/cups.sock", "/var/run/cups/cups.sock", "/private/var/run/cupsd"} {
		if _, err := os.Stat(socket); err == nil {
			return CUPS(socket)
		}
	}
	return CUPS("localhost")
}
