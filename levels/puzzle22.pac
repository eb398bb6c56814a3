Pacmaze
Rush Hour
7
13
qWwwwWwwWwwwe
aa   a  zWwea
Ac p     a$zD
a  w  mm hh*a
a g     qweoa
a qe  qwcwzwD
zwXXwwXwwwwwc
mode: puzzle
ghost: patrol 2,4 2,2 7,2 7,4
