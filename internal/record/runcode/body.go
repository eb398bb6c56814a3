package runcode

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
)

// encodeBody returns the claim's fields as bytes. The first is the kind's length, which
// is never 0, so no leading byte is lost when the body is read as one number.
func (c Claim) encodeBody() []byte {
	body := appendString(appendString(nil, string(c.Kind)), c.Name)
	for _, n := range []uint64{
		uint64(c.rules), c.Seed, uint64(c.steps), uint64(c.Score), uint64(c.Level), uint64(c.digest),
	} {
		body = binary.AppendUvarint(body, n)
	}
	if !c.BuiltIn() {
		fingerprint, _ := hex.DecodeString(strings.TrimPrefix(string(c.Category), variant.PackPrefix)) // It is hex.
		body = appendString(appendString(body, string(fingerprint)), c.Title)
	}
	return append(body, c.keys.Bytes()...)
}

func appendString(body []byte, s string) []byte {
	return append(binary.AppendUvarint(body, uint64(len(s))), s...)
}

// fieldReader reads a body's fields in order. After one that is invalid, it returns zero values.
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

func (f *fieldReader) string() string {
	size := f.count()
	f.broken = f.broken || size > len(f.rest)
	if f.broken {
		return ""
	}
	s := string(f.rest[:size])
	f.rest = f.rest[size:]
	return s
}

func decodeBody(body []byte) (Claim, error) {
	f := fieldReader{rest: body}
	c := Claim{
		Kind: variant.Kind(f.string()), Name: f.string(), rules: game.Rules(f.count()), Seed: f.number(math.MaxUint64),
		steps: f.count(), Score: f.count(), Level: f.count(), digest: uint32(f.number(math.MaxUint32)),
	}
	switch c.Category = variant.Category(c.Kind); c.Kind {
	case variant.SingleKind:
		c.Category, c.Title = variant.Category(fmt.Sprintf("%x", f.string())), f.string()
	case variant.PackKind:
		c.Category, c.Title = variant.Category(fmt.Sprintf("%s%x", variant.PackPrefix, f.string())), f.string()
	}
	c.keys = new(big.Int).SetBytes(f.rest)
	var fault error
	switch v := c.Kind.Variant(); {
	case f.broken || c.rules < game.FirstRules:
		fault = errors.New("its fields don't read")
	case v.Kind == "" || c.rules > game.LatestRules:
		return Claim{}, fmt.Errorf("the run code has a game or rules that this program lacks: %w", replay.ErrNewer)
	case c.steps > mostSteps:
		fault = fmt.Errorf("it has more than %d steps", mostSteps)
	case c.Title != shortTitle(c.Title):
		fault = errors.New("its title is too long, or has control codes in it")
	default:
		fault = cmp.Or(v.CheckSeed(c.Seed), CheckName(c.Name))
	}
	if fault != nil {
		return Claim{}, fmt.Errorf("the run code is not one that Pacmaze wrote: %w", fault)
	}
	return c, nil
}
