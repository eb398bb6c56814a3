Pacmaze
Do Not Disturb
7
16
qwwwWwwwWwWwwwwe
a   a   awa *  a
a w a w zwc qw a
ag w        a* a
a w wmw qwe zwwD
a  $  p awa  *oa
zwwwwwwwXwXwwwwc
mode: puzzle
ghost: chaser 1,3
