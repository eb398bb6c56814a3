package source

import (
	"strconv"
	"time"
)

// SeedDate is the reverse of DateSeed.
func SeedDate(seed uint64) (date time.Time, isDate bool) {
	date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
	return date, err == nil
}
