package endless

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

const author = "Pacmaze"

var (
	moods = strings.Fields(`Midnight Crooked Hollow Restless Silent Hungry Winding Moonlit Forgotten Whispering
		Lantern Velvet Clockwork Sunken Drowsy Tangled Shivering Gilded Secret Thunder Frosty Wicked Echoing Candle`)
	places = strings.Fields(`Cloister Arcade Cellar Gallery Warren Orchard Bazaar Foundry Attic Harbour Pantry Crypt
		Terrace Library Garden Alley Ballroom Wharf Belfry Pavilion Quarry Parlour Junction Abbey`)
)

// title gives a maze a name to remember it by.
func title(chance *rand.Rand) string {
	return moods[chance.IntN(len(moods))] + " " + places[chance.IntN(len(places))]
}

// Wrote reports whether a level's author, title or caption is one that a generated maze comes with.
func Wrote(words string) bool {
	mood, place, _ := strings.Cut(words, " ")
	return words == author || slices.Contains(moods, mood) && slices.Contains(places, place) ||
		slices.Contains(slices.Collect(maps.Values(captions)), words)
}
