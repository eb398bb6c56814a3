package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// levelWriter returns a function that writes a level to path. It checks the path now, before any slow work. "" and
// "-" mean JSON on stdout.
func (s *program) levelWriter(path string) (func(*levels.Level) error, error) {
	format, ok := levels.FormatOf(path)
	if path = cmp.Or(path, "-"); path == "-" {
		format = levels.JSON
	} else if !ok {
		return nil, usageError{fmt.Errorf("%s names no format: end it in .pac or .json, or use - to print JSON", path)}
	}
	return func(level *levels.Level) error {
		data, err := level.Marshal(format)
		if err != nil {
			return fmt.Errorf("can't write %s: %w", path, err)
		}
		if loss := level.Loss(format); loss != "" {
			if there, err := safefile.Read(path, pack.MaxSize); err == nil && isLevel(there, level) {
				return fmt.Errorf("%s is left as it is, since %s", path, loss)
			}
			s.warn("pacmaze: warning: " + loss)
		}
		return s.output(path, data)
	}, nil
}

func isLevel(data []byte, level *levels.Level) bool {
	read, err := levels.Parse("", data)
	return err == nil && read.Equal(level)
}

// output writes a file, or stdout for "-".
func (s *program) output(path string, data []byte) error {
	if path != "-" {
		return safefile.Output(path, data)
	}
	_, err := s.stdout.Write(data)
	return err
}

// checkOutputs refuses a --solution that would overwrite the generated level, or the level that it is made from.
func (s *program) checkOutputs(level, solution, from string) error {
	if solution == "" {
		return nil
	}
	level = cmp.Or(level, "-")
	if level == solution || collide(level, solution) {
		return usageError{errors.New("the level and --solution can't go to the same place")}
	}
	if location, err := library.Of(s.home).Locate(from); err == nil && location.Path != "" && collide(location.Path, solution) {
		return usageError{fmt.Errorf("--solution would replace %s, the level to fill", from)}
	}
	return nil
}

// collide reports whether writing to one path would overwrite what was written to the other. That can't happen with
// a stream, a pipe or a device.
func collide(a, b string) bool {
	paths, streams := []string{a, b}, 0
	for i := range paths {
		if paths[i] == "-" {
			paths[i] = "/dev/stdout"
		}
		if _, isStream := safefile.Stream(paths[i]); isStream {
			streams++
		}
	}
	info, err := os.Stat(paths[0])
	return streams < 2 && (err != nil || info.Mode().IsRegular()) && safefile.SameFile(paths[0], paths[1])
}
