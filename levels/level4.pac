Pacmaze
Invader
21
27
qwwwwe   qwwwwwwwe   qwwwwe
assssa   asssfsssa   assssa
aSqeszwwwcswwwwwszwwwcsqeSa
aszcssssssssssssssssssszcsa
assssqesqwesqwesqwesqessssa
zwwswXcszwcszwcszwcszXwswwc
   sssssssssssssssssssss   
wwesqesqeswwwwwwwsqesqesqww
  aszcsaa         aaszcsa  
  asssszc qww wwe zcssssa  
  asqess  a  g  a  ssqesa  
  asaasqe ag   ga qesaasa  
wwcszcszc zwwwwwc zcszcszww
   ssssss    f    ssssss   
qwwswWesqeswwwwwsqesqWwswwe
asssszcszcssspssszcszcssssa
asqesssssssqwwwesssssssqesa
aSaasqwwesqcwwwzesqwwesaaSa
aszcsa  aszwwwwwcsa  aszcsa
assssa  asssssssssa  assssa
zwwwwc  zwwwwwwwwwc  zwwwwc
wall_color: purple
tick_ms: 90
power_ticks: 36
release_ticks: 5
scatter_ticks: 6
ghost: chaser 13,10
ghost: patrol 13,6 20,6 20,13 6,13 6,6
ghost: ambusher 11,11
ghost: drifter 15,11
