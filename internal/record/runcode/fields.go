package runcode

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/big"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
)

// bytes starts with the kind's length, which is never 0, so they survive being read as one number.
func (c Claim) bytes() (body []byte) {
	for _, word := range []string{string(c.Kind), c.Name} {
		body = append(binary.AppendUvarint(body, uint64(len(word))), word...)
	}
	for _, n := range []uint64{uint64(c.rules), c.Seed, uint64(c.steps), uint64(c.Score), uint64(c.Level), uint64(c.digest)} {
		body = binary.AppendUvarint(body, n)
	}
	return append(body, c.keys.Bytes()...)
}

// fieldReader gives zeros once it has met a fault.
type fieldReader struct {
	rest   []byte
	broken bool
}

func (f *fieldReader) number(most uint64) uint64 {
	n, size := binary.Uvarint(f.rest)
	f.broken = f.broken || size <= 0 || n > most
	if f.broken {
		return 0
	}
	f.rest = f.rest[size:]
	return n
}

func (f *fieldReader) count() int { return int(f.number(math.MaxInt32)) }

func (f *fieldReader) word() string {
	size := f.count()
	f.broken = f.broken || size > len(f.rest)
	if f.broken {
		return ""
	}
	word := string(f.rest[:size])
	f.rest = f.rest[size:]
	return word
}

func parseClaim(body []byte) (Claim, error) {
	f := fieldReader{rest: body}
	c := Claim{
		Kind: variant.Kind(f.word()), Name: f.word(), rules: game.Rules(f.count()), Seed: f.number(math.MaxUint64),
		steps: f.count(), Score: f.count(), Level: f.count(), digest: uint32(f.number(math.MaxUint32)),
	}
	c.keys = new(big.Int).SetBytes(f.rest)
	row := c.Kind.Variant()
	var fault error
	switch {
	case f.broken || c.rules < game.FirstRules:
		fault = errors.New("its fields don't read")
	case !row.BuiltIn() || c.rules > game.LatestRules:
		return Claim{}, fmt.Errorf("the run code has a game or rules that this program lacks: %w", replay.ErrNewer)
	case c.steps > mostSteps:
		fault = fmt.Errorf("it has more than %d steps", mostSteps)
	default:
		fault = cmp.Or(row.CheckSeed(c.Seed), CheckName(c.Name))
	}
	if fault != nil {
		return Claim{}, fmt.Errorf("the run code is not one that Pacmaze wrote: %w", fault)
	}
	return c, nil
}
