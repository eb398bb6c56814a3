Pacmaze
Double Duty
7
15
qwwwwwwwWwWwWwe
a    $ pawa*awa
a w www zwc zwD
a  w  m  h    a
a w   w qwe aoa
a ga    awa*AwD
zwwXwwwwXwXwXwc
mode: puzzle
ghost: chaser 2,5
