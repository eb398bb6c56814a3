Pacmaze
Lobster Pots
13
17
qwwwWwwwwwwwWwwwe
Awwwc   p   zwwwD
a   h       h   a
a qwe mwm w qwe a
a awa    a  awa a
a awAwwwvzwwDwa a
a Awc$      zwD a
a a <g qwe g> a$a
AwXwWw zwc wWwXwD
awwwa*     *awwwa
awwwzwwe*qwwcwwwa
awwwwwwaoawwwwwwa
zwwwwwwXwXwwwwwwc
mode: puzzle
ghost: chaser 5,7
ghost: chaser 11,7
