//go:build !darwin

package sound

import (
	"os"
	"slices"
	"strings"
)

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

// serversFor returns the addresses in a PULSE_SERVER that hold for a machine. One that starts
// with {name} is only for the machine of that name, which the library takes for a host name alone.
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
