package levels

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/text"
)

// jsonValue is a value that knows where it stands in its file, for error messages.
type jsonValue struct {
	document   string
	start, end int
	key        string // If it is an object's member.
}

func parseJSONDocument(content string) (jsonValue, error) {
	document := text.BlankTrailingCommas(content)
	var raw json.RawMessage
	if err := json.Unmarshal([]byte(document), &raw); err != nil {
		place := jsonValue{document: document}
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			place.start = max(int(syntax.Offset)-1, 0)
		}
		return place, place.fault(fmt.Errorf("this is not valid JSON (%w): check the quotes, commas and brackets here", err))
	}
	start := strings.Index(document, string(raw[:1]))
	return jsonValue{document: document, start: start, end: start + len(raw)}, nil
}

func (v jsonValue) raw() string    { return v.document[v.start:v.end] }
func (v jsonValue) isObject() bool { return v.document[v.start] == '{' }
func (v jsonValue) isArray() bool  { return v.document[v.start] == '[' }
func (v jsonValue) isNull() bool   { return v.raw() == "null" }

// scalar returns a string's content, or the spelling of anything else, so that
// a number and a number in quotes read alike.
func (v jsonValue) scalar() string {
	if raw := v.raw(); raw[0] == '"' && !strings.Contains(raw, `\`) { // Most are tiles, and need no decoding.
		return raw[1 : len(raw)-1]
	}
	if s, isString := unquote(v.raw()); isString {
		return s
	}
	return v.raw()
}

func (v jsonValue) asExtra() extra {
	value, _ := compactJSON([]byte(v.raw()))
	return extra{v.key, value}
}

// children returns an array's elements or an object's members, in order. It
// stops one past most, which is enough to refuse a huge list quickly.
func (v jsonValue) children(most int) []jsonValue {
	// The document is valid, so the decoder has no errors to give.
	decoder := json.NewDecoder(strings.NewReader(v.raw()))
	_, _ = decoder.Token()
	var children []jsonValue
	var raw json.RawMessage
	for decoder.More() && len(children) <= most {
		child := jsonValue{document: v.document}
		if v.isObject() {
			from := decoder.InputOffset()
			_, _ = decoder.Token()
			child.key, _ = unquote(strings.TrimLeft(v.raw()[from:decoder.InputOffset()], ", \t\n"))
		}
		_ = decoder.Decode(&raw)
		child.end = v.start + int(decoder.InputOffset())
		child.start = child.end - len(raw)
		children = append(children, child)
	}
	return children
}

// members returns all of an object's members.
func (v jsonValue) members() []jsonValue { return v.children(maxFileSize) }

func (v jsonValue) fault(cause error) error {
	before := v.document[:v.start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return faultAt(strings.Count(before, "\n")+1, utf8.RuneCountInString(before[lineStart:])+1, cause)
}
