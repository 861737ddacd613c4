package randomday

// stateRules are those that a revert is held to. No ordinary change may break them either.
var stateRules = []rule{
	{"the event keeps its rules", 1, func(d day) error { return d.Event().Check() }},
	{"private values suit their fields", 1, func(d day) error { return d.Snapshot().Entries.Draft().Check(d.Event()) }},
}
