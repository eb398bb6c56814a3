package levels

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// decodeText turns a file, as any common editor saves it, into UTF-8 with LF line ends.
func decodeText(data []byte) (string, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	decoded, err := guessEncoding(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", errors.New("this is not a text file: a level is .pac or JSON text, in UTF-8, UTF-16 or Latin-1")
	}
	content := strings.TrimRight(string(decoded), "\x1a") // DOS ends a file with Ctrl-Z.
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(content), nil
}

func guessEncoding(data []byte) encoding.Encoding {
	// Nearly all of a level is ASCII, so in UTF-16 every other byte is zero.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > len(data)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(data)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252 // Latin-1 as Windows means it.
	}
	return encoding.Nop
}
