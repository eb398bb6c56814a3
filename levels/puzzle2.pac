Pacmaze
Round the Block
10
15
qwwwwwwwwwwwwwe
a *         * a
a qe qWwWe qe a
a zc Ac*zc*zD a
a    a$     a a
a qe Ae qe qD a
a zc zc zc zc a
a  p    g     a
AwwwwweoqwwwwwD
zwwwwwXwXwwwwwc
mode: puzzle
ghost: chaser 8,7
