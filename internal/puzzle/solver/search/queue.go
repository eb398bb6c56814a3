package search

// Queue hands out numbers by priority, lowest first, and among equals the highest
// number, which is the newest. Each entry packs the two into one word.
type Queue []uint64

// Push adds a number.
func (q *Queue) Push(priority int, id int32) {
	entry := uint64(priority)<<32 | uint64(^uint32(id))
	heap := append(*q, entry)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
	*q = heap
}

// Pop takes the first number out.
func (q *Queue) Pop() (priority int, id int32) {
	heap := *q
	top, last := heap[0], len(heap)-1
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= heap[last] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = heap[last]
	*q = heap[:last]
	return int(top >> 32), int32(^uint32(top))
}
