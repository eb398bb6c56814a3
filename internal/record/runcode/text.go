package runcode

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"pacmaze/internal/record/replay"
)

// A code is the prefix, a head, the body, its check and the end mark. The head is the version, the
// code's length and a check of its own, so that damage there is taken for neither a cut nor a newer version.
const (
	prefix  = "pacmaze:"
	version = "1"
	endMark = "Z" // Tells a code that was altered from one that was cut, and runs on into other words.

	base                                       = 62
	lengthDigits, headCheckDigits, checkDigits = 3, 2, 5
	headDigits                                 = len(version) + lengthDigits + headCheckDigits

	// MostText is more than the longest code needs, with a mail round it.
	MostText = 64 << 10
)

// ErrNone is the error for a text that has no code in it, whole or damaged.
var ErrNone = errors.New("there is no run code in it")

var errAltered = errors.New("the run code was altered: its check doesn't match")

// digits returns the last few digits of a number.
func digits(n int64, count int) string {
	all := strings.Repeat("0", count) + big.NewInt(n).Text(base)
	return all[len(all)-count:]
}

func checked(text string, count int) string {
	return text + digits(int64(crc32.ChecksumIEEE([]byte(text))), count)
}

func wrap(body []byte) string {
	number := new(big.Int).SetBytes(body).Text(base)
	length := len(prefix) + headDigits + len(number) + checkDigits + len(endMark)
	return prefix + checked(checked(version+digits(int64(length), lengthDigits), headCheckDigits)+number, checkDigits) + endMark
}

// dropFiller takes out what mail and chat programs put into a long word.
func dropFiller(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(">|=", r) {
		return -1
	}
	return r
}

var (
	opening = regexp.MustCompile(`(?i)` + prefix)
	// meant is a prefix that is no mere word before a colon, as in the program's own messages.
	meant = regexp.MustCompile(`(?i)` + prefix + `[0-9a-z]`)
)

// Find returns the claim of the first whole code in some text. The code may
// lack its prefix, which a double click in a terminal leaves out.
func Find(pasted string) (Claim, error) {
	claim, err := findPrefixed(pasted)
	if !errors.Is(err, ErrNone) {
		return claim, err
	}
	const shortest = 16 // A shorter word, such as a seed, could pass the head's check by chance.
	for word := range strings.FieldsFuncSeq(pasted, isNoCodeDigit) {
		if len(word) >= shortest && unicode.IsDigit(rune(word[0])) && hasValidHead(word) {
			return findPrefixed(prefix + pasted[strings.Index(pasted, word):])
		}
	}
	return Claim{}, ErrNone
}

func isNoCodeDigit(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

func hasValidHead(word string) bool {
	return len(word) >= headDigits && checked(word[:headDigits-headCheckDigits], headCheckDigits) == word[:headDigits]
}

func findPrefixed(pasted string) (Claim, error) {
	joined := strings.Map(dropFiller, pasted)
	var fault error
	for _, at := range opening.FindAllStringIndex(joined, -1) {
		word := joined[at[1]:]
		if end := strings.IndexFunc(word, isNoCodeDigit); end >= 0 {
			word = word[:end]
		}
		if !hasValidHead(word) {
			continue
		}
		claim, err := unwrap(word, pasted)
		if err == nil {
			return claim, nil
		}
		fault = cmp.Or(fault, err)
	}
	if at := meant.FindStringIndex(pasted); fault == nil && at != nil {
		fault = errAltered
		if len(strings.Fields(pasted[at[0]:])[0]) < len(prefix)+headDigits {
			fault = errors.New("the run code was cut short")
		}
	}
	return Claim{}, cmp.Or(fault, ErrNone)
}

// unwrap reads the letters and digits after a prefix, which start with a sound head.
func unwrap(word, pasted string) (Claim, error) {
	if !strings.HasPrefix(word, version) {
		return Claim{}, fmt.Errorf("the run code has version %s: %w", word[:len(version)], replay.ErrNewer)
	}
	length, _ := new(big.Int).SetString(word[len(version):][:lengthDigits], base) // They are digits.
	size := int(length.Int64()) - len(prefix)
	switch {
	case size <= headDigits+checkDigits+len(endMark):
		return Claim{}, errAltered
	case len(word) < size:
		return Claim{}, fmt.Errorf("the run code was cut short: it has at most %d of its %d characters", len(prefix)+len(word), length)
	}
	word = word[:size]
	text := word[:size-checkDigits-len(endMark)]
	switch {
	case checked(text, checkDigits)+endMark == word:
		number, _ := new(big.Int).SetString(text[headDigits:], base)
		return parseClaim(number.Bytes())
	case !strings.HasSuffix(word, endMark) && !strings.Contains(pasted, word):
		return Claim{}, fmt.Errorf("the run code was cut short: it should have %d characters, and end in %s", length, endMark)
	}
	return Claim{}, errAltered
}
