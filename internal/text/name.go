package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// CleanName returns a person's name in the one spelling that is stored: composed (NFC), with no space
// at either end. It returns "" for a name that would show nothing.
func CleanName(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return !invisible(r) && !unicode.IsSpace(r) && !unicode.IsMark(r) }) {
		return ""
	}
	return norm.NFC.String(strings.TrimSpace(name))
}

// NameKey is equal for names that mean the same person. It ignores capitals, how accents are
// encoded, characters that show nothing, and the amount of space between words.
func NameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r)) // Through the capital, since Greek has two small sigmas.
	}, norm.NFKC.String(name))
	return strings.Join(strings.Fields(norm.NFC.String(visible)), " ")
}

// SameName reports whether two names have the same NameKey.
func SameName(a, b string) bool { return a == b || NameKey(a) == NameKey(b) }

func invisible(r rune) bool {
	const blankBraille = '\u2800'
	return r > unicode.MaxASCII &&
		(r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point))
}
