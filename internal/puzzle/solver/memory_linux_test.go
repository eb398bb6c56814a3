package solver

import (
	"syscall"
	"testing"
)

// BenchmarkMemory searches until it has no more room. It reports the whole process's peak, so run it alone.
func BenchmarkMemory(b *testing.B) {
	// A drifter goes by the tick, so no state comes twice.
	level := warehouse(b, "ghost: drifter 8,0", "ghost: drifter 11,7", "ghost: chaser 0,7", "ghost: chaser 11,2")
	for b.Loop() {
		b.Log(SolveLevel(b.Context(), level, Options{}).Result)
	}
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MB")
}
