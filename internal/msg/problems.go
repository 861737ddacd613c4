package msg

import "slices"

// mostProblems is as many as anyone reads, and bounds the work that a wholly wrong file can cause.
const mostProblems = 50

// Problems gathers all that is wrong with a file, so that it can be mended in one go.
type Problems []error

// Add notes an error, or each of those that Err made one of. It passes over nil.
func (p *Problems) Add(err error) {
	if e, ok := err.(*Error); ok { //nolint:errorlint // what is said around several problems must stay
		if several, ok := e.Cause.(several); ok { //nolint:errorlint // as above
			*p = append(*p, several.all...)
			return
		}
	}
	if err != nil {
		*p = append(*p, err)
	}
}

// Full reports whether it is time to stop looking for more.
func (p Problems) Full() bool { return len(p) > mostProblems }

// Err returns nil, or the problems as one error that gives each a line. Wrong input among them
// decides its code, and it unwraps to the first.
func (p Problems) Err() error {
	switch len(p) {
	case 0:
		return nil
	case 1:
		return p[0]
	}
	text, code := TextOf(p[0]), CodeOf(p[0])
	for _, err := range p[1:min(len(p), mostProblems)] {
		text, code = Key("problems.next").With("Above", text).With("Next", TextOf(err)), min(code, CodeOf(err))
	}
	heading := Key("problems.all").Count(len(p))
	if p.Full() {
		heading = Key("problems.first").Count(mostProblems)
	}
	return &Error{Code: code, Text: heading.With("Lines", text), Cause: several{slices.Clone(p)}}
}

// several is the cause of an error that Problems made.
type several struct{ all []error }

func (s several) Error() string { return s.all[0].Error() }
func (s several) Unwrap() error { return s.all[0] }
