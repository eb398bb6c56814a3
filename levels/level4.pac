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
  asqesS  a  g  a  Ssqesa  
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
power_ticks: 55
release_ticks: 30
ghost: chaser 13,10
ghost: patrol 13,6 20,6 20,13 6,13 6,6
ghost: ambusher 11,11
ghost: drifter 15,11
