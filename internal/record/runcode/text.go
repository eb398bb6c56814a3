package runcode

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"pacmaze/internal/record/replay"
)

// A code's text is the prefix, a head, the body, a checksum and the end mark. The head holds the version and the
// code's length. It has a checksum of its own, so that damage there is not mistaken for a cut or a newer version.
const (
	prefix  = "pacmaze:"
	version = "1"
	endMark = "Z" // Tells an altered code from a cut one that is followed by other words.

	alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" // As math/big writes base 62.
	base     = len(alphabet)

	lengthDigits    = 3
	headCheckDigits = 2
	checkDigits     = 5
	headDigits      = len(version) + lengthDigits + headCheckDigits

	// MostText is the size of a file that is enough for the longest code, with a mail round it.
	MostText = 64 << 10
)

// ErrNone is the error for a text that has no code in it, whole or damaged.
var ErrNone = errors.New("there is no run code in it")

var (
	errAltered = errors.New("the run code was altered: its check doesn't match")
	errCut     = errors.New("the run code was cut short")
)

// isDigit tells whether a byte is in the alphabet.
var isDigit = func() (table [256]bool) {
	for _, digit := range alphabet {
		table[digit] = true
	}
	return table
}()

// lastDigits returns the last count digits of a number in base 62.
func lastDigits(n uint32, count int) string {
	var digits [checkDigits]byte
	for i := count - 1; i >= 0; i-- {
		digits[i] = alphabet[n%uint32(base)]
		n /= uint32(base)
	}
	return string(digits[:count])
}

func checksum(text string, digits int) string {
	return lastDigits(crc32.ChecksumIEEE([]byte(text)), digits)
}

// encodeText returns the text of the code with a body.
func encodeText(body []byte) string {
	number := new(big.Int).SetBytes(body).Text(base)
	length := len(prefix) + headDigits + len(number) + checkDigits + len(endMark)
	head := version + lastDigits(uint32(length), lengthDigits)
	code := head + checksum(head, headCheckDigits) + number
	return prefix + code + checksum(code, checkDigits) + endMark
}

// Find returns the claim of the first whole code in some text. If there is none, the error describes the first
// damaged one, or is ErrNone. A code may lack its prefix, which a double click in a terminal leaves out.
//
// A club gives Find every file in its folder, so it has to be fast on any junk. It looks closely
// only at the places where a code could start, and makes no copy of the text.
func Find(pasted string) (Claim, error) {
	var badCode, badHead error
	for colon := range indexes(pasted, ':') {
		before, rest := pasted[:colon+1], pasted[colon+1:]
		switch {
		case hasValidHead(rest) && endsWithPrefix(before):
			claim, err := decodeText(rest)
			if err == nil {
				return claim, nil
			}
			badCode = cmp.Or(badCode, err)
		// With no digit after it, the prefix is just a word, as in the program's own error messages.
		case badHead == nil && countDigits(rest, 1) > 0 && endsWithPrefix(before):
			badHead = errAltered
			if n := countDigits(rest, headDigits); n < headDigits && (n == len(rest) || rest[n] <= ' ') {
				badHead = errCut
			}
		}
	}
	if err := cmp.Or(badCode, badHead); err != nil {
		return Claim{}, err
	}
	return findWithoutPrefix(pasted)
}

// findWithoutPrefix tries each word that starts with this version's digit.
func findWithoutPrefix(pasted string) (Claim, error) {
	const shortest = 16 // A shorter word, such as a seed, could pass the head's check by chance.
	var badCode error
	for at := range indexes(pasted, version[0]) {
		rest, startsWord := pasted[at:], at == 0 || !isDigit[pasted[at-1]]
		if startsWord && countDigits(rest, shortest) == shortest && hasValidHead(rest) {
			claim, err := decodeText(rest)
			if err == nil {
				return claim, nil
			}
			badCode = cmp.Or(badCode, err)
		}
	}
	return Claim{}, cmp.Or(badCode, ErrNone)
}

// indexes yields each position of a byte in a text. Of a run of that byte it yields only the first.
func indexes(text string, b byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; {
			skipped := strings.IndexByte(text[at:], b)
			if at += skipped; skipped < 0 || !yield(at) {
				return
			}
			for at < len(text) && text[at] == b {
				at++
			}
		}
	}
}

// isFiller reports whether a character is one that mail and chat programs put into a long word.
func isFiller(r rune) bool {
	return r == '>' || r == '|' || r == '=' || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// endsWithPrefix ignores capitals and filler.
func endsWithPrefix(text string) bool {
	const lowerCaseBit = 0x20
	for left := len(prefix); left > 0; {
		r, size := utf8.DecodeLastRuneInString(text)
		if r|lowerCaseBit == rune(prefix[left-1]) {
			left--
		} else if !isFiller(r) {
			return false
		}
		text = text[:len(text)-size]
	}
	return true
}

// countDigits returns how many digits a text starts with, up to a limit.
func countDigits(text string, limit int) (n int) {
	for n < limit && n < len(text) && isDigit[text[n]] {
		n++
	}
	return n
}

// readDigits returns up to count digits from the start of a text, without the filler among them.
func readDigits(text string, count int) string {
	if countDigits(text, count) == count {
		return text[:count]
	}
	var digits strings.Builder
	for _, r := range text {
		if r <= unicode.MaxASCII && isDigit[r] && digits.Len() < count {
			digits.WriteByte(byte(r))
		} else if !isFiller(r) {
			break
		}
	}
	return digits.String()
}

// hasValidHead reports whether a text starts with the head of a code, of any version from 0 to 9.
func hasValidHead(text string) bool {
	const checked = headDigits - headCheckDigits
	if text = strings.TrimLeftFunc(text, isFiller); text == "" || text[0] < '0' || text[0] > '9' {
		return false
	}
	head := readDigits(text, headDigits)
	return len(head) == headDigits && checksum(head[:checked], headCheckDigits) == head[checked:]
}

// decodeText reads the code whose valid head is at the start of a text.
func decodeText(text string) (Claim, error) {
	head := readDigits(text, headDigits)
	if !strings.HasPrefix(head, version) {
		return Claim{}, fmt.Errorf("the run code has version %s: %w", head[:len(version)], replay.ErrNewer)
	}
	length, _ := new(big.Int).SetString(head[len(version):][:lengthDigits], base) // They are digits.
	size := int(length.Int64()) - len(prefix)
	if size <= headDigits+checkDigits+len(endMark) {
		return Claim{}, errAltered
	}
	code := readDigits(text, size)
	if len(code) < size {
		return Claim{}, fmt.Errorf("%w: it has at most %d of its %d characters", errCut, len(prefix)+len(code), length)
	}
	checked := code[:size-checkDigits-len(endMark)]
	switch {
	case code[len(checked):] == checksum(checked, checkDigits)+endMark:
		body, _ := new(big.Int).SetString(checked[headDigits:], base)
		return decodeBody(body.Bytes())
	// The code was cut short, and the words after it made up its length.
	case !strings.HasSuffix(code, endMark) && !strings.HasPrefix(text, code):
		return Claim{}, fmt.Errorf("%w: it should have %d characters, and end in %s", errCut, length, endMark)
	}
	return Claim{}, errAltered
}
