package pdf

import "arbitro/internal/paper"

// CheckLogo returns nil if a file's bytes can be printed as the club's logo, and otherwise says why not.
func CheckLogo(data []byte) error { return paper.CheckLogo(data) }
