Pacmaze
Last Orders
9
17
qwwwwwwwWwWwwwwwe
a       awa  * ga
Aww www zwc qwe a
a  m    hh  awa*a
a w m w qwe zwc a
ag  a  pawa     a
AwwwXwwwcwAwwvwwD
awwwwwwwwwa$* *oa
zwwwwwwwwwXwwwwwc
mode: puzzle
ghost: chaser 1,5
ghost: patrol 15,1 15,5 11,5 11,1
