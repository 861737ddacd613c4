// Package randomday has only tests. They run seeded days in which a careless organiser tries every
// command and every setting on a real file, and check along the way the rules that must always hold.
// That is where two features meet, so each capability adds its steps and its rules here.
//
//	go test ./internal/randomday -days 2000           a long search
//	go test ./internal/randomday -run 'Days/17$' -v   one day, with its history
package randomday
