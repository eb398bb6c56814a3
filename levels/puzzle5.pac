Pacmaze
Lobster Pots
12
17
qwwwwwwwwwwwwwwwe
a   h       h   a
a qwwwem mqwwwe a
a awwwa p awwwa a
a awqwXwvwXwewa a
a Awc$      zwD a
a a <g qwe g> a$a
AwXwWw zwc wWwXwD
awwwa*     *awwwa
awwwzwwe*qwwcwwwa
awwwwwwaoawwwwwwa
zwwwwwwXwXwwwwwwc
mode: puzzle
ghost: chaser 5,6
ghost: chaser 11,6
