Pacmaze
Roadblock
8
15
qwwwwwwwwwwwwwe
a*          $ a
AwwwwwWw w wwWD
Awwwewa      aa
ao  zwc mm qwDa
a   h  p   a aa
a   qwe  a   aa
zwwwXwXwwXwwwXc
mode: puzzle
ghost: patrol 1,1 13,1
