<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crypt" tilewidth="20" tileheight="20" tilecount="400" columns="16">
 <image source="tiles.png" width="320" height="500"/>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="100"/>
   <frame tileid="259" duration="100"/>
   <frame tileid="260" duration="100"/>
   <frame tileid="261" duration="100"/>
   <frame tileid="262" duration="100"/>
   <frame tileid="263" duration="100"/>
   <frame tileid="264" duration="100"/>
   <frame tileid="265" duration="100"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="100"/>
   <frame tileid="266" duration="100"/>
   <frame tileid="266" duration="100"/>
   <frame tileid="267" duration="100"/>
   <frame tileid="268" duration="100"/>
   <frame tileid="269" duration="100"/>
   <frame tileid="266" duration="100"/>
   <frame tileid="266" duration="100"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="100"/>
   <frame tileid="271" duration="100"/>
   <frame tileid="272" duration="100"/>
   <frame tileid="273" duration="100"/>
   <frame tileid="274" duration="100"/>
   <frame tileid="275" duration="100"/>
   <frame tileid="276" duration="100"/>
   <frame tileid="277" duration="100"/>
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="279" duration="100"/>
   <frame tileid="280" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="278" duration="100"/>
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="100"/>
   <frame tileid="282" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="283" duration="100"/>
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="100"/>
   <frame tileid="285" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="287" duration="100"/>
   <frame tileid="288" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="100"/>
   <frame tileid="290" duration="100"/>
   <frame tileid="291" duration="100"/>
   <frame tileid="292" duration="100"/>
   <frame tileid="293" duration="100"/>
   <frame tileid="294" duration="100"/>
   <frame tileid="295" duration="100"/>
   <frame tileid="296" duration="100"/>
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="100"/>
   <frame tileid="298" duration="100"/>
   <frame tileid="299" duration="100"/>
   <frame tileid="300" duration="100"/>
   <frame tileid="301" duration="100"/>
   <frame tileid="302" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="304" duration="100"/>
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="306" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="305" duration="100"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="309" duration="100"/>
   <frame tileid="310" duration="100"/>
   <frame tileid="311" duration="100"/>
   <frame tileid="312" duration="100"/>
   <frame tileid="313" duration="100"/>
   <frame tileid="314" duration="100"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="100"/>
   <frame tileid="316" duration="100"/>
   <frame tileid="317" duration="100"/>
   <frame tileid="318" duration="100"/>
   <frame tileid="319" duration="100"/>
   <frame tileid="320" duration="100"/>
   <frame tileid="321" duration="100"/>
   <frame tileid="322" duration="100"/>
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="100"/>
   <frame tileid="324" duration="100"/>
   <frame tileid="325" duration="100"/>
   <frame tileid="326" duration="100"/>
   <frame tileid="327" duration="100"/>
   <frame tileid="328" duration="100"/>
   <frame tileid="329" duration="100"/>
   <frame tileid="330" duration="100"/>
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="100"/>
   <frame tileid="332" duration="100"/>
   <frame tileid="333" duration="100"/>
   <frame tileid="334" duration="100"/>
   <frame tileid="335" duration="100"/>
   <frame tileid="336" duration="100"/>
   <frame tileid="337" duration="100"/>
   <frame tileid="338" duration="100"/>
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="340" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="339" duration="100"/>
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="100"/>
   <frame tileid="342" duration="100"/>
   <frame tileid="343" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="345" duration="100"/>
   <frame tileid="346" duration="100"/>
   <frame tileid="347" duration="100"/>
   <frame tileid="348" duration="100"/>
  </animation>
 </tile>
 <tile id="349">
  <animation>
   <frame tileid="349" duration="100"/>
   <frame tileid="350" duration="100"/>
   <frame tileid="351" duration="100"/>
   <frame tileid="352" duration="100"/>
   <frame tileid="353" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="356" duration="100"/>
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="100"/>
   <frame tileid="358" duration="100"/>
   <frame tileid="359" duration="100"/>
   <frame tileid="360" duration="100"/>
   <frame tileid="361" duration="100"/>
   <frame tileid="362" duration="100"/>
   <frame tileid="363" duration="100"/>
   <frame tileid="364" duration="100"/>
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="100"/>
   <frame tileid="366" duration="100"/>
   <frame tileid="367" duration="100"/>
   <frame tileid="368" duration="100"/>
   <frame tileid="369" duration="100"/>
   <frame tileid="370" duration="100"/>
   <frame tileid="371" duration="100"/>
   <frame tileid="372" duration="100"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="100"/>
   <frame tileid="374" duration="100"/>
   <frame tileid="375" duration="100"/>
   <frame tileid="376" duration="100"/>
   <frame tileid="377" duration="100"/>
   <frame tileid="378" duration="100"/>
   <frame tileid="379" duration="100"/>
   <frame tileid="380" duration="100"/>
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="100"/>
   <frame tileid="382" duration="100"/>
   <frame tileid="383" duration="100"/>
   <frame tileid="384" duration="100"/>
   <frame tileid="385" duration="100"/>
   <frame tileid="386" duration="100"/>
   <frame tileid="387" duration="100"/>
   <frame tileid="388" duration="100"/>
  </animation>
 </tile>
</tileset>
