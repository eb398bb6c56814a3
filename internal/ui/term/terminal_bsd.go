//go:build !linux

package term

import "golang.org/x/sys/unix"

func flushOutput(fd int) error { return unix.IoctlSetPointerInt(fd, unix.TIOCFLUSH, unix.TCOFLUSH) }
