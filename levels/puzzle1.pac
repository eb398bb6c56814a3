Pacmaze
Night Watch
7
17
qwwwWwWwwwWwWwwwe
AwwwD*awwwa*AwwwD
a   a zwwwc a   a
a p         g o a
a   qwwe qe a   a
Awwwcwwa*aa$AwwwD
zwwwwwwXwXXwXwwwc
mode: puzzle
ghost: patrol 12,3 4,3
