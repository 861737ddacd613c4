package tournament

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
)

// The versions of the ways in which rounds and layouts are drawn. One goes up whenever the same event
// would be drawn differently, and the older ways are kept for Verify to replay.
//
// Rounds by method 1 saw standings in which those who never came were ranked, no forfeit counted head
// to head, and a correction could cost a player the knock-out bye that they had been given.
//
// Layouts by method 1 could have an objective at the table's edge, and drew each table's deployment alone.
const (
	roundMethod  = 2
	layoutMethod = 2
)

// stream returns the random numbers for one purpose, such as the sides of one round. Streams do not
// affect each other, so one draw never depends on how many numbers another took.
func (e *Event) stream(purpose string, numbers ...int) *rand.Rand {
	sum := sha256.Sum256(fmt.Append(nil, e.state.Seed, " ", purpose, " ", numbers))
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16])))
}

// Fingerprint returns the first 16 digits of the SHA-256 of the seed written in decimal. Printed
// before the first game, it binds the organiser to the seed without giving it away.
func (e *Event) Fingerprint() string {
	sum := sha256.Sum256(fmt.Append(nil, e.state.Seed))
	return fmt.Sprintf("%x-%x-%x-%x", sum[0:2], sum[2:4], sum[4:6], sum[6:8])
}

func shuffle[T any](list []T, rng *rand.Rand) {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
