//go:build !darwin

package sound

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// silentSeconds is how long a server may ask for nothing. Wireless speakers take some to wake.
const silentSeconds = 5

// Output plays samples through PulseAudio or PipeWire until they end. It speaks the
// protocol through proto, since the streams built on that panic if the server dies under them.
func Output(ctx context.Context, samples io.Reader) error {
	client, conn := connect()
	if client == nil {
		return errors.New("no PulseAudio or PipeWire server answers")
	}
	defer func() { _ = conn.Close() }() // Nothing is left to play.
	wanted, lost := make(chan uint32, 64), make(chan struct{}, 1)
	client.Callback = func(message any) {
		switch message := message.(type) {
		case *proto.Request:
			offer(wanted, message.Length)
		case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
			offer(lost, struct{}{})
		}
	}
	stream, err := openStream(client)
	if err != nil {
		return errors.New("the sound server refused to play")
	}
	offer(wanted, stream.Missing)
	// Counting seconds, where a deadline would do, forgives the time spent under Ctrl-Z.
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	for silent := 0; silent < silentSeconds; silent++ {
		select {
		case length := <-wanted:
			data := make([]byte, min(length, 4*bufferBytes))
			n, err := samples.Read(data)
			if err != nil { // What is still unplayed is silence.
				return nil
			}
			silent = 0
			if client.Send(stream.StreamIndex, data[:n]) != nil {
				silent = silentSeconds
			}
		case <-lost:
			silent = silentSeconds
		case <-seconds.C:
		case <-ctx.Done():
			return nil
		}
	}
	return errors.New("the sound server has stopped")
}

// connect returns nil if no server answers.
func connect() (*proto.Client, net.Conn) {
	list, named := os.LookupEnv("PULSE_SERVER")
	if list = serversFor(localNames(), list); named && list == "" {
		return nil, nil // Given none, the library would read the variable itself.
	}
	client, conn, _ := proto.Connect(list) // It can return no client, and no error either.
	return client, conn
}

// offer never blocks the client's reader.
func offer[T uint32 | struct{}](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func openStream(client *proto.Client) (stream proto.CreatePlaybackStreamReply, err error) {
	names := proto.PropList{
		"application.name": proto.PropListString("Pacmaze"),
		"media.name":       proto.PropListString("Pacmaze"),
		"media.role":       proto.PropListString("game"),
	}
	if err := client.Request(&proto.SetClientName{Props: names}, &proto.SetClientNameReply{}); err != nil {
		return stream, err
	}
	err = client.Request(&proto.CreatePlaybackStream{
		SinkIndex:             proto.Undefined,
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sampleRate},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{proto.VolumeNorm},
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    bufferBytes,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		AdjustLatency:         true,
		Properties:            names,
	}, &stream)
	return stream, err
}
