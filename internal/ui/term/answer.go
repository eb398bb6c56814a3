package term

import (
	"strings"
	"time"
)

// answer is a whole sequence with which the terminal replies to a query, such
// as "\x1b[?62;4c" or "\x1b_Gi=1;OK\x1b\\". Screens never see one.
type answer string

const (
	focusIn, focusOut = "\x1b[I", "\x1b[O"
	// focusFlicker is how long the focus may be away unnoticed: a window that is just opening loses it and gets it back.
	focusFlicker = 100 * time.Millisecond
)

// isAnswer reports whether a sequence that is no key may be an answer.
func isAnswer(sequence []byte) bool {
	return len(sequence) > 2 && sequence[0] == esc && strings.IndexByte("[]_P", sequence[1]) >= 0
}

// takeAnswers acts on those that the decoder has collected, and reports whether there were any.
func (l *loop) takeAnswers() bool {
	answers := l.decoder.answers
	l.decoder.answers = nil
	for _, a := range answers {
		l.onAnswer(a)
	}
	return len(answers) > 0
}

// onAnswer runs on the loop's goroutine. What changes the picture must set l.stale.
func (l *loop) onAnswer(a answer) {
	l.learnImages(a)
	switch a {
	case "\x1b[0n", "\x1b[?0n":
		l.painter.link.answered(time.Now())
	case focusOut:
		l.blurAt = time.Now().Add(focusFlicker)
	case focusIn:
		l.blurAt = time.Time{}
	}
}
