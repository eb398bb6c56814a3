package replay

import "pacmaze/internal/storage/safefile"

// Title returns what a replay's file calls its game, or "". It plays nothing through, and so vouches for nothing.
func Title(path string) string {
	data, _ := safefile.Read(path, MaxSize) // What can't be read doesn't unseal.
	file, stored, err := unseal(data)
	if err != nil || file.Format > 1 {
		return stored.Source.Title
	}
	from, _ := stored.source(file.Format) // Format 1 has it in its level alone.
	return from.Title
}
