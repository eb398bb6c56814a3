// Package sound is a small synthesizer.
//
// OfStep and the other functions of cues.go describe a sound as Cues: notes for one of five channels. A Mixer plays
// cues, and is read as a stream of samples. Output sends that stream to PulseAudio or PipeWire, or on macOS to Core
// Audio, and returns when it has been silent for a while.
package sound

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"time"
)

// sampleRate is the rate of the mixer's output, which is mono, signed, 16-bit and little-endian.
const sampleRate = 22050

// LoudestVolume is the top of the scale of volumes.
const LoudestVolume = 10

const (
	// fade is the number of samples over which a note starts and stops. Without it there would be clicks.
	fade = sampleRate / 250
	// linger is the number of silent samples after which Read ends and the output is closed. It is longer than the
	// gaps in steady play.
	linger = sampleRate / 2
	// bufferBytes is what an output holds ahead: 60 ms.
	bufferBytes = 2 * sampleRate * 60 / 1000
)

// channel is one of the sounds that can play at once. A new cue cuts off the one before it on its channel.
type channel uint8

const (
	drone channel = iota
	chomp
	effect
	melody
	bass
	channels
)

// note slides from one pitch to another, in hertz. With a pitch of 0 it is a rest.
type note struct {
	from, to float64
	length   time.Duration
}

// Cue is a sound for one channel.
type Cue struct {
	channel channel
	timbre  timbre
	gain    float64 // The gains of all channels add up to 1 at most, so nothing clips.
	notes   []note
	// Sustained notes keep their volume, and run into the next cue. Others die away.
	sustained bool
}

// timbre is the weights of a wave's harmonics. Using only five avoids the aliasing of a true square wave.
type timbre [5]float64

var (
	flute = timbre{0.9, 0, 0.1}
	reed  = timbre{0.65, 0, 0.22, 0, 0.13}
	brass = timbre{0.48, 0.24, 0.16, 0.12}
)

func (t timbre) at(phase float64) (sample float64) {
	sin, cos := math.Sincos(2 * math.Pi * phase)
	below := 0.0
	for _, weight := range t { // Each harmonic follows from the two below it.
		sample += weight * sin
		sin, below = 2*cos*sin-below, sin
	}
	return sample
}

// voice is the cue that a channel is playing, and how far it has got.
type voice struct {
	Cue
	played       int // Samples of the first note.
	phase, level float64
	pitch        float64
}

func (v *voice) silent() bool { return len(v.notes) == 0 && v.level == 0 }

func (v *voice) next() float64 {
	target := 0.0
	if len(v.notes) > 0 {
		n := v.notes[0]
		length := max(int(n.length*sampleRate/time.Second), 1)
		if progress := float64(v.played) / float64(length); n.from > 0 {
			v.pitch = n.from + (n.to-n.from)*progress
			target = v.gain
			if !v.sustained {
				target *= 1 - progress*progress
			}
		}
		v.played++
		if v.played == length {
			v.notes = v.notes[1:]
			v.played = 0
		}
	}
	v.level += min(max(target-v.level, -v.gain/fade), v.gain/fade)
	v.phase += v.pitch / sampleRate
	v.phase -= math.Floor(v.phase)
	return v.level * v.timbre.at(v.phase)
}

// Mixer plays cues. It is safe for one goroutine to give it cues while another reads its samples.
type Mixer struct {
	mutex  sync.Mutex
	voices [channels]voice
	gain   float64
	left   int // Samples of silence until Read ends.
}

// Play starts cues, and sets the volume of all.
func (m *Mixer) Play(volume int, cues ...Cue) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.gain = math.Pow(float64(min(max(volume, 0), LoudestVolume))/LoudestVolume, 2) // Squaring makes the steps of the scale sound even.
	for _, cue := range cues {
		v := &m.voices[cue.channel]
		v.Cue, v.played = cue, 0
		m.left = linger
	}
}

// StopAll ends every cue.
func (m *Mixer) StopAll() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for i := range m.voices {
		m.voices[i].notes = nil
	}
}

// Idle reports whether Read has nothing more to give.
func (m *Mixer) Idle() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.left == 0
}

// Read gives the next samples, and io.EOF once they have been silent for a while.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.left == 0 {
		return 0, io.EOF
	}
	n := 0
	for ; n+2 <= len(p) && m.left > 0; n += 2 {
		sample := 0.0
		m.left--
		for i := range m.voices {
			if v := &m.voices[i]; !v.silent() {
				sample += v.next()
				m.left = linger
			}
		}
		binary.LittleEndian.PutUint16(p[n:], uint16(int16(sample*m.gain*math.MaxInt16)))
	}
	return n, nil
}
