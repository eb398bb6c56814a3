package marquee

import (
	"math"
	"time"

	"pacmaze/internal/ui"
)

const (
	finaleFrame = 60 * time.Millisecond
	chaseTime   = 3600 * time.Millisecond
	finaleTime  = 9 * time.Second
	burstTime   = 1400 * time.Millisecond

	fleeingGhost = "  #####  / ####### /##o###o##/##o###o##/#########/# # # # #/#########/#########/# ## ## #"
)

// Finale returns the screen for winning the normal game: Pac-Man runs the ghosts down,
// and the words grow behind him. It ends by itself, or at a key that doesn't steer.
func Finale(app *ui.App) ui.Screen { return &finale{app: app, start: app.Now()} }

type finale struct {
	app   *ui.App
	start time.Time
	age   time.Duration
}

func (f *finale) Wake() time.Time { return f.start.Add(f.age + finaleFrame) }

func (f *finale) Handle(event ui.Event) {
	f.age = f.app.Now().Sub(f.start)
	if f.age >= finaleTime || event == ui.Enter || event == ui.Esc || event == ui.Space {
		f.app.Pop()
	}
}

func (f *finale) Draw(c *ui.Canvas) {
	const lane, radius = 24, 7 // In pixels.
	page := c.Page()
	var scene picture
	scene.Reset(page.W, 34)
	along := func(age time.Duration) int { return int(time.Duration(page.W+4*radius)*age/chaseTime) - radius }
	pacMan := along(f.age)

	scene.write(3, "YOU WIN", 2, Rainbow[:]...)
	for y := range lane - radius {
		for x := max(pacMan, 0); x < page.W; x++ {
			scene.Set(x, y, ui.Plain)
		}
	}
	for x := 2; x < page.W; x += 5 {
		if x > pacMan {
			scene.Set(x, lane, ui.Peach)
		}
	}
	for i, color := range []ui.Color{ui.Red, ui.Cyan, ui.Pink, ui.Orange} {
		caught := chaseTime * time.Duration(2+i) * 2 / 15
		if at := along(caught); f.age < caught { // A ghost flees at a third of Pac-Man's speed.
			scene.stamp(at-(at-pacMan)/3, lane-4, fleeingGhost, 1, ui.Green)
		} else {
			burst(c, page.X+at+4, page.Y+lane/2, f.age-caught, color)
		}
	}
	scene.pacMan(pacMan, lane, radius, math.Abs(math.Sin(f.age.Seconds()*9)))
	for i := range int((f.age - chaseTime + time.Second) / (burstTime / 3)) {
		age := f.age - chaseTime + time.Second - time.Duration(i+1)*burstTime/3
		burst(c, page.X+10+i*23%61, page.Y+10+i*2%5, age, Rainbow[i%len(Rainbow)])
	}
	scene.Draw(c, page.X, page.Y)
	if f.age > chaseTime {
		c.Centered(page, page.Y+18, "Four mazes, every pellet, and not a ghost left to stop you.", ui.Strong(ui.White))
		c.Centered(page, page.Y+20, "Still hungry? In ENDLESS the mazes never run out.", ui.Strong(ui.Yellow))
	}
	c.KeyBar(ui.Hint{Key: "Enter", Does: "go on"})
}

// pacMan draws Pac-Man facing right, with his mouth open from 0 to 1.
func (p *picture) pacMan(centerX, centerY, radius int, open float64) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y <= radius*(radius+1) && math.Abs(float64(y)) >= float64(x+1)*open {
				p.Set(centerX+x, centerY+y, ui.Yellow)
			}
		}
	}
}

// burst draws a firework some time after it went off.
func burst(c *ui.Canvas, x, y int, age time.Duration, color ui.Color) {
	const sparks = 24
	if age < 0 || age >= burstTime {
		return
	}
	spent := float64(age) / float64(burstTime)
	reach, spark := 4*math.Sqrt(spent), []rune("●*+·")[int(spent*4)]
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		flown := reach * (1 - float64(i%3)/4) // Three rings.
		c.Set(x+int(math.Round(2*flown*cos)), y+int(math.Round(flown*sin+spent*spent)), spark, ui.Strong(color))
	}
}
