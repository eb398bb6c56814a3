
Fixture cast-off
1
2
ps
