package sound

import (
	"cmp"
	"context"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// device is opened once: a process can have only one.
var device = sync.OnceValues(func() (*oto.Context, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
})

// Output plays samples through Core Audio until they end.
func Output(ctx context.Context, samples io.Reader) error {
	device, err := device()
	if err != nil {
		return err
	}
	if err := device.Resume(); err != nil {
		return err
	}
	player := device.NewPlayer(samples)
	player.SetBufferSize(bufferBytes)
	player.Play()
	for player.IsPlaying() && ctx.Err() == nil && device.Err() == nil {
		time.Sleep(50 * time.Millisecond)
	}
	player.PauseAndStopReading()
	return cmp.Or(device.Err(), device.Suspend())
}
