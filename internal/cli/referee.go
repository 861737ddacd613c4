package cli

import "github.com/spf13/cobra"

// refereeCommand holds a command for each game that has tools of its own. This list is the only place
// outside those commands' files that knows of them.
func (a *app) refereeCommand() *cobra.Command {
	return a.group("referee", a.twilightCommand())
}
