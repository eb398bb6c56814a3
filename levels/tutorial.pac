Pacmaze
First Steps
13
23
qwwwWwwWwWwwwwwwwwWwwwe
a   zwwc$zwwwwwwwwc   a
a p  *      m    h    a
a   qwwwwwwwwwwwwwe   a
AwwwXwwwewwqwwwwwwXevwD
a   *   awwag      a  a
a qwwwe awwa qwwwe a  a
a awwwa awwa zwwwc    a
a awwwa zwwc   *   qwwD
aoawwwa <    qwwwwwcwwa
Awcwwwa wwwwwDwwwwwwwwa
awwwwwa     gawwwwwwwwa
zwwwwwXwwwwwwXwwwwwwwwc
mode: puzzle
ghost: chaser 12,11
ghost: patrol 12,5 18,5 18,8 12,8
