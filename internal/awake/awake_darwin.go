package awake

import (
	"os"
	"os/exec"
	"strconv"
)

func keep(string) (release func(), err error) {
	cmd := exec.Command("/usr/bin/caffeinate", "-d", "-i", "-w", strconv.Itoa(os.Getpid()))
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() { _, _ = cmd.Process.Kill(), cmd.Wait() }, nil // Wait only reports the kill
}
