Pacmaze
Crossroads
8
13
qwWwwwwWwwwwe
awa$   zwewwa
AwXw w   zwwD
a*h mm  mhh*a
Awepm   qwwwD
awzehqwwcwwwa
awwaoawwwwwwa
zwwXwXwwwwwwc
mode: puzzle
