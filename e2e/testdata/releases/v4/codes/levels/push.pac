Fixture
One push
3
7
qwwwwwe
apmh*oa
zwwwwwc
mode: puzzle
