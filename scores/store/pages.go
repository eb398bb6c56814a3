package store

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"slices"
)

// This file checks bbolt's pages before bbolt opens them, because bbolt trusts its file. One flipped bit
// can hide records, or send it into a loop that uses up all memory, which neither recover nor a deadline
// can stop. Its own Tx.Check is no help: that faults in another goroutine, which ends the program.
// The check also collects the records, so the file is read only once.
// TestWhatBboltWritesIsSound compares it with the library.

// The parts of bbolt's file format, version 2, that the walk needs.
const (
	boltMagic, boltFormat = 0xED0CDAED, 2

	pageHeader   = 16
	elementSize  = 16
	bucketHeader = 16
	metaLength   = 56 // Without its checksum.

	branchPage, leafPage, metaPage, freelistPage = 0x01, 0x02, 0x04, 0x10
)

var native = binary.NativeEndian

// pageWalk is the state of one check. Its methods report whether what they visit is sound. They don't
// check bounds: a length that leads out of the file panics, and walkPages takes that for damage.
type pageWalk struct {
	file     []byte
	pageSize uint64
	seen     []bool // By page number.
	lastKey  string // Keys must come in rising order.
	found    records
}

// walkPages returns a database file's records, if it is whole and each of them intact.
func walkPages(file []byte) (found records, sound bool) {
	defer func() { sound = recover() == nil && sound }()
	file = file[:len(file):len(file)]
	w := pageWalk{file: file, pageSize: uint64(native.Uint32(file[pageHeader+8:]))}
	meta, other := w.meta(0), w.meta(1)
	if meta == nil || other == nil {
		return nil, false
	}
	if native.Uint64(other[48:]) > native.Uint64(meta[48:]) {
		meta = other
	}
	if native.Uint32(meta) == boltMagic && native.Uint32(meta[4:]) != boltFormat { // The walk knows no other format, so bbolt decides.
		return scavenge(file), true
	}
	root, freelist := native.Uint64(meta[16:]), native.Uint64(meta[32:])
	pages, commits := native.Uint64(meta[40:]), native.Uint64(meta[48:])
	w.seen = make([]bool, len(file[:pages*w.pageSize])/int(w.pageSize))
	w.seen[0], w.seen[1] = true, true
	w.found = make(records, 0, bytes.Count(file, []byte(recordMark)))
	if !w.freelist(freelist) || !w.tree(w.page(root), w.bucket) {
		return nil, false
	}
	// Every page must be accounted for, and only a database that was never written to may be empty.
	return w.found, !slices.Contains(w.seen, false) && (w.lastKey != "" || commits <= 1)
}

// meta returns the content of one of the two meta pages, or nil if it is damaged.
func (w *pageWalk) meta(id uint64) []byte {
	page := w.file[id*w.pageSize:]
	meta, hash := page[pageHeader:], fnv.New64a()
	hash.Write(meta[:metaLength])
	if native.Uint64(page) != id || native.Uint16(page[8:]) != metaPage || hash.Sum64() != native.Uint64(meta[metaLength:]) {
		return nil
	}
	return meta
}

// claim marks a page as used, and reports whether it was unused. Each must be used exactly once.
func (w *pageWalk) claim(id uint64) bool {
	fresh := !w.seen[id]
	w.seen[id] = true
	return fresh
}

// page claims a page with its overflow, and returns nil if that fails.
func (w *pageWalk) page(id uint64) []byte {
	page := w.file[id*w.pageSize:]
	count := uint64(native.Uint32(page[12:])) + 1
	for i := range count {
		if native.Uint64(page) != id || !w.claim(id+i) {
			return nil
		}
	}
	return page[: count*w.pageSize : count*w.pageSize]
}

func (w *pageWalk) freelist(id uint64) bool {
	page := w.page(id)
	for i := range int(native.Uint16(page[10:])) {
		if !w.claim(native.Uint64(page[pageHeader+8*i:])) {
			return false
		}
	}
	return native.Uint16(page[8:]) == freelistPage
}

// tree visits the leaves' elements under a page.
func (w *pageWalk) tree(page []byte, visit func(flags uint32, key, value []byte) bool) bool {
	kind, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	data := pageHeader + count*elementSize // Keys and values follow the elements with no gap.
	for i := range count {
		at := pageHeader + i*elementSize
		field := func(n int) int { return int(native.Uint32(page[at+4*n:])) }
		if kind == branchPage {
			key, child := page[data:data+field(1)], w.page(native.Uint64(page[at+8:]))
			if at+field(0) != data || string(key) <= w.lastKey || !w.tree(child, visit) || string(key) > w.lastKey {
				return false
			}
			data += len(key)
			continue
		}
		key, value := page[data:data+field(2)], page[data+field(2):data+field(2)+field(3)]
		if at+field(1) != data || !visit(uint32(field(0)), key, value) {
			return false
		}
		data += len(key) + len(value)
	}
	return kind == leafPage || kind == branchPage && count > 0
}

// bucket visits an element of the root page, which must be our one bucket, and must not be empty.
func (w *pageWalk) bucket(flags uint32, name, value []byte) bool {
	page := value[bucketHeader:len(value):len(value)] // A small bucket lies inline.
	if root := native.Uint64(value); root != 0 {
		page = w.page(root)
	} else if native.Uint16(page[8:]) != leafPage {
		return false
	}
	return flags == 1 && string(name) == bucketName && w.tree(page, w.record) && w.lastKey != ""
}

func (w *pageWalk) record(flags uint32, key, value []byte) bool {
	r, intact := decodeRecord(value)
	inOrder := r.Key > w.lastKey
	w.lastKey = r.Key
	w.found = append(w.found, r)
	return flags == 0 && intact && inOrder && r.Key == string(key)
}
