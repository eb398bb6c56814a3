package ui

import "strings"

// GreekQuestionMark looks like the semicolon that the Greek layout has in the
// place of q. The terminal's driver sends it for a semicolon that is known to
// come from there, and in text it turns back into one.
const GreekQuestionMark Key = '\u037e'

// latinFor gives, for a character of another layout, the US layout's in the same place.
var latinFor = func() map[Key]Key {
	places := map[Key]Key{GreekQuestionMark: 'q'}
	for _, row := range [][2]string{
		{"йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"},
		{"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ№", `QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>~#`},
		{"іІўЎ", "sSoO"}, // Where Ukrainian and Belarusian differ.
		{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
		{"΅ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ¨", "WERTYUIOPASDFGHJKLZXCVBNM:"},
		{"άέήίόύώϊϋ", "aehioyviy"}, // After a dead key that was hit by chance.
	} {
		for i, r := range []rune(row[0]) {
			places[Key(r)] = Key(row[1][i])
		}
	}
	return places
}()

// Latin returns the key in the same place on a US keyboard, if a Russian or
// Greek layout sent this one. It keeps the case.
func (k Key) Latin() Key {
	if latin, ok := latinFor[k]; ok {
		return latin
	}
	return k
}

// LatinCommand does the same for a command's name that was typed in a prompt.
// No name has a semicolon, so that one is the Greek q.
func LatinCommand(name string) string {
	return strings.Map(func(r rune) rune { return rune(Key(r).Latin()) }, strings.ReplaceAll(name, ";", "q"))
}
