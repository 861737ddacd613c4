// Package awake keeps the computer from sleeping, and its screens from going dark, while the hall
// depends on them. Closing a laptop's lid still does what the system is set to do.
package awake

// Keep asks the system to stay awake until release is called or the program ends. The reason is for
// systems that list who is asking. Release can be called even if the system has not agreed.
func Keep(reason string) (release func(), agreed bool) {
	release, err := keep(reason)
	if err != nil {
		return func() {}, false
	}
	return release, true
}
