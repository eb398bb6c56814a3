Pacmaze
Three-Point Turn
7
10
qwwwWwwWwe
a$  a  awa
Aw     zwD
a   am h*a
a   a  aoa
Awwe  pAwD
zwwXwwwXwc
mode: puzzle
