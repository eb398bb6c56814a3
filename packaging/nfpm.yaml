# build.sh sets the variables and fills dist/stage.
name: pacmaze
arch: ${ARCH}
version: ${VERSION}
section: games
priority: optional
maintainer: Pacmaze maintainers
description: |
  Pac-Man, puzzles and a map editor for the terminal
  An arcade game of four mazes, turn-based puzzles with a solver and a
  generator, and an editor for both.
contents:
  - {src: dist/stage/pacmaze, dst: /usr/games/pacmaze}
  # Earlier packages had it here, and /usr/games is not on every PATH.
  - {src: ../games/pacmaze, dst: /usr/bin/pacmaze, type: symlink, file_info: {mode: 0777}}
  - {src: dist/stage/pacmaze.6.gz, dst: /usr/share/man/man6/pacmaze.6.gz}
  - {src: dist/stage/completions/pacmaze.bash, dst: /usr/share/bash-completion/completions/pacmaze}
  - {src: dist/stage/completions/pacmaze.zsh, dst: /usr/share/zsh/vendor-completions/_pacmaze}
  - {src: dist/stage/completions/pacmaze.fish, dst: /usr/share/fish/vendor_completions.d/pacmaze.fish}
  - {src: dist/copyright, dst: /usr/share/doc/pacmaze/copyright}
  - {src: dist/changelog.gz, dst: /usr/share/doc/pacmaze/changelog.gz}
  - {src: packaging/lintian-overrides, dst: /usr/share/lintian/overrides/pacmaze, file_info: {mode: 0644}}
  - {src: dist/stage/README.md, dst: /usr/share/doc/pacmaze/README.md}
  - {src: dist/stage/CHANGELOG.md, dst: /usr/share/doc/pacmaze/CHANGELOG.md}
  - {src: dist/stage/docs, dst: /usr/share/doc/pacmaze/docs, type: tree}
