
Left over
1
5
ps*  
