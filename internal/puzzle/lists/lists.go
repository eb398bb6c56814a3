// Package lists has the functions on slices that the standard library lacks. None changes its argument.
package lists

import "slices"

// Filter returns a new slice of the items that keep is true of.
func Filter[S ~[]T, T any](items S, keep func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// Count returns the number of items that counts is true of.
func Count[T any](items []T, counts func(T) bool) (count int) {
	for _, item := range items {
		if counts(item) {
			count++
		}
	}
	return count
}

// Map returns the result of convert for each item.
func Map[T, R any](items []T, convert func(T) R) []R {
	results := make([]R, len(items))
	for i, item := range items {
		results[i] = convert(item)
	}
	return results
}
