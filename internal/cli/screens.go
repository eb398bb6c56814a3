package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/editor"
	"pacmaze/internal/profile"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/term"
	"pacmaze/menu"
)

// show runs the screens that open pushes, in the terminal.
func (s *program) show(open func(*ui.App, *profile.Profile) error) error {
	if s.ascii && s.unicode {
		return usageError{errors.New("give --ascii or --unicode, not both")}
	}
	limits := term.Limits()
	limits.ASCII = limits.ASCII && !s.unicode || s.ascii
	app := ui.NewApp(limits, time.Now)
	player := profile.Open(app, s.home)
	app.Speaker, app.SoundAsked = sound.Output, s.sound
	if err := open(app, player); err != nil {
		return err
	}
	if s.view != "" {
		app.ChooseView(s.view)
	}
	err := term.Run(app)
	term.AfterRun(err, func() {
		if s.botOutput != nil {
			for _, line := range s.botOutput() {
				s.warn(line)
			}
		}
		for _, message := range append(player.Notices(), app.ExitMessages()...) {
			s.warn("pacmaze: " + message)
		}
		for _, result := range player.Results() {
			s.say(result)
		}
	})
	return err
}

// showMenu shows the menu, under another screen if there is one.
func (s *program) showMenu(above func(*ui.App, *profile.Profile) ui.Screen) error {
	return s.show(func(app *ui.App, player *profile.Profile) error {
		app.Push(menu.New(app, player, s.home))
		if above != nil {
			app.Push(above(app, player))
		}
		return nil
	})
}

func (s *program) editCommand() *cobra.Command {
	return &cobra.Command{
		Use: "edit [LEVEL]", Short: "Edit a map: default.pac if none is named, a new one if the path doesn't exist",
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: s.completeLevel,
		RunE: func(_ *cobra.Command, args []string) error {
			return s.show(func(app *ui.App, player *profile.Profile) error {
				screen, err := editor.Open(app, s.home, append(args, "")[0], player.LastName)
				if err == nil {
					app.Push(screen)
				}
				return err
			})
		},
	}
}
