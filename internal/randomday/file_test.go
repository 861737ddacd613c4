package randomday

import (
	"errors"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/store"
)

var fileRules = []rule{
	{"nothing private is in the event or its history", 10, nothingPrivateIsInTheEventOrItsHistory},
	{"verify accuses nobody", 35, func(d day) error {
		v, err := d.Verify(d.ctx)
		if err == nil && len(v.Faults)+len(v.NotReplayed) > 0 {
			err = errors.New(msg.All(v.Faults).String())
		}
		return err
	}},
	{"the file holds what is shown", 10, func(d day) error {
		other, err := desk.Open(d.ctx, d.Path(), desk.CommandLine)
		if err != nil {
			return err
		}
		if len(store.Diff(d.Event().State(), other.Event().State())) > 0 {
			err = errors.New("it holds another event")
		}
		return errors.Join(err, other.Close())
	}},
}
