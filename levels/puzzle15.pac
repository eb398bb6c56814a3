Pacmaze
A Place to Stand
7
11
qwwwWwwWwwe
a$  a  zewa
a       zwD
a pm w  h*a
a wmw   aoa
a      hAwD
zwwwwwwwXwc
mode: puzzle
