//go:build !darwin

package sound

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// silentSeconds is how long a server may ask for nothing. Wireless speakers take some to wake.
const silentSeconds = 5

// Output plays samples through PulseAudio or PipeWire until they end. It uses the library's low-level package proto,
// because its high-level streams panic if the server dies.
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
	// A deadline would pass while the program is suspended by Ctrl-Z, so count the seconds instead.
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	for silent := 0; silent < silentSeconds; silent++ {
		select {
		case length := <-wanted:
			data := make([]byte, min(length, 4*bufferBytes))
			n, err := samples.Read(data)
			if err != nil { // The samples end in silence, so the server's buffer need not be drained.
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
		return nil, nil // For an empty list, the library would read the variable itself.
	}
	client, conn, _ := proto.Connect(list) // It can return no client, and no error either.
	return client, conn
}

// offer sends a value unless the channel is full, so that it never blocks the client's reading goroutine.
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

// localNames returns what a list of servers may call this machine: its id, or its host name.
func localNames() (names []string) {
	for _, path := range []string{"/etc/machine-id", "/var/lib/dbus/machine-id"} {
		if id, err := os.ReadFile(path); err == nil {
			names = append(names, strings.TrimSpace(string(id)))
		}
	}
	if host, err := os.Hostname(); err == nil {
		names = append(names, host)
	}
	return names
}

// serversFor returns the addresses in a PULSE_SERVER list that apply to this machine. An address that starts with
// {name} is only for the machine with that id or host name. The library checks only the host name.
func serversFor(names []string, list string) string {
	var addresses []string
	for address := range strings.FieldsSeq(list) {
		if !strings.HasPrefix(address, "{") {
			addresses = append(addresses, address)
		} else if name, rest, _ := strings.Cut(address[1:], "}"); slices.Contains(names, name) {
			addresses = append(addresses, rest)
		}
	}
	return strings.Join(addresses, " ")
}
