Pacmaze
The Moat
9
14
qwwwwwWwwwwwwe
a     awqwwwea
a  w  zwc   aa
a w m  hh * aa
a mm  qwe   aa
a  p  awzwwwca
Aeha wXwwewwwa
aa$a    oawwwa
zXwXwwwwwXwwwc
mode: puzzle
