package bots

import (
	"strings"
	"sync"
	"time"
)

const (
	notesKept = 8 << 10
	// notePause slows a bot that floods its standard error, so that the game keeps its core.
	notePause = 10 * time.Millisecond
)

// Notes keeps the end of bots' standard error while the screen is in use.
type Notes struct {
	mutex sync.Mutex
	tail  []byte
}

func (n *Notes) Write(p []byte) (int, error) {
	time.Sleep(notePause)
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.tail = append(n.tail, p...)
	n.tail = n.tail[max(len(n.tail)-notesKept, 0):]
	return len(p), nil
}

// Lines returns what was kept.
func (n *Notes) Lines() []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return strings.FieldsFunc(string(n.tail), func(r rune) bool { return r == '\n' })
}
