<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crypt" tilewidth="20" tileheight="20" tilecount="416" columns="16">
 <image source="tiles.png" width="320" height="520"/>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="100"/>
   <frame tileid="262" duration="100"/>
   <frame tileid="263" duration="100"/>
   <frame tileid="264" duration="100"/>
   <frame tileid="265" duration="100"/>
   <frame tileid="266" duration="100"/>
   <frame tileid="267" duration="100"/>
   <frame tileid="268" duration="100"/>
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="100"/>
   <frame tileid="269" duration="100"/>
   <frame tileid="269" duration="100"/>
   <frame tileid="270" duration="100"/>
   <frame tileid="271" duration="100"/>
   <frame tileid="272" duration="100"/>
   <frame tileid="269" duration="100"/>
   <frame tileid="269" duration="100"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="100"/>
   <frame tileid="274" duration="100"/>
   <frame tileid="275" duration="100"/>
   <frame tileid="276" duration="100"/>
   <frame tileid="277" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="279" duration="100"/>
   <frame tileid="280" duration="100"/>
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="282" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="281" duration="100"/>
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="100"/>
   <frame tileid="285" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="286" duration="100"/>
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="100"/>
   <frame tileid="288" duration="100"/>
   <frame tileid="289" duration="100"/>
   <frame tileid="289" duration="100"/>
   <frame tileid="290" duration="100"/>
   <frame tileid="291" duration="100"/>
   <frame tileid="289" duration="100"/>
   <frame tileid="289" duration="100"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="100"/>
   <frame tileid="293" duration="100"/>
   <frame tileid="294" duration="100"/>
   <frame tileid="295" duration="100"/>
   <frame tileid="296" duration="100"/>
   <frame tileid="297" duration="100"/>
   <frame tileid="298" duration="100"/>
   <frame tileid="299" duration="100"/>
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="100"/>
   <frame tileid="301" duration="100"/>
   <frame tileid="302" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="304" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="306" duration="100"/>
   <frame tileid="307" duration="100"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="309" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="308" duration="100"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="100"/>
   <frame tileid="311" duration="100"/>
   <frame tileid="312" duration="100"/>
   <frame tileid="313" duration="100"/>
   <frame tileid="314" duration="100"/>
   <frame tileid="315" duration="100"/>
   <frame tileid="316" duration="100"/>
   <frame tileid="317" duration="100"/>
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="100"/>
   <frame tileid="319" duration="100"/>
   <frame tileid="320" duration="100"/>
   <frame tileid="321" duration="100"/>
   <frame tileid="322" duration="100"/>
   <frame tileid="323" duration="100"/>
   <frame tileid="324" duration="100"/>
   <frame tileid="325" duration="100"/>
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="100"/>
   <frame tileid="327" duration="100"/>
   <frame tileid="328" duration="100"/>
   <frame tileid="329" duration="100"/>
   <frame tileid="330" duration="100"/>
   <frame tileid="331" duration="100"/>
   <frame tileid="332" duration="100"/>
   <frame tileid="333" duration="100"/>
  </animation>
 </tile>
 <tile id="334">
  <animation>
   <frame tileid="334" duration="100"/>
   <frame tileid="335" duration="100"/>
   <frame tileid="336" duration="100"/>
   <frame tileid="337" duration="100"/>
   <frame tileid="338" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="340" duration="100"/>
   <frame tileid="341" duration="100"/>
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="100"/>
   <frame tileid="343" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="345" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="344" duration="100"/>
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="100"/>
   <frame tileid="347" duration="100"/>
   <frame tileid="348" duration="100"/>
   <frame tileid="349" duration="100"/>
   <frame tileid="350" duration="100"/>
   <frame tileid="351" duration="100"/>
   <frame tileid="352" duration="100"/>
   <frame tileid="353" duration="100"/>
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="356" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="357" duration="100"/>
   <frame tileid="358" duration="100"/>
  </animation>
 </tile>
 <tile id="359">
  <animation>
   <frame tileid="359" duration="100"/>
   <frame tileid="360" duration="100"/>
   <frame tileid="361" duration="100"/>
   <frame tileid="362" duration="100"/>
   <frame tileid="363" duration="100"/>
   <frame tileid="364" duration="100"/>
   <frame tileid="365" duration="100"/>
   <frame tileid="366" duration="100"/>
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="100"/>
   <frame tileid="368" duration="100"/>
   <frame tileid="369" duration="100"/>
   <frame tileid="370" duration="100"/>
   <frame tileid="371" duration="100"/>
   <frame tileid="372" duration="100"/>
   <frame tileid="373" duration="100"/>
   <frame tileid="374" duration="100"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="100"/>
   <frame tileid="376" duration="100"/>
   <frame tileid="377" duration="100"/>
   <frame tileid="378" duration="100"/>
   <frame tileid="379" duration="100"/>
   <frame tileid="380" duration="100"/>
   <frame tileid="381" duration="100"/>
   <frame tileid="382" duration="100"/>
  </animation>
 </tile>
 <tile id="383">
  <animation>
   <frame tileid="383" duration="100"/>
   <frame tileid="384" duration="100"/>
   <frame tileid="385" duration="100"/>
   <frame tileid="386" duration="100"/>
   <frame tileid="387" duration="100"/>
   <frame tileid="388" duration="100"/>
   <frame tileid="389" duration="100"/>
   <frame tileid="390" duration="100"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="100"/>
   <frame tileid="392" duration="100"/>
   <frame tileid="393" duration="100"/>
   <frame tileid="394" duration="100"/>
   <frame tileid="395" duration="100"/>
   <frame tileid="396" duration="100"/>
   <frame tileid="397" duration="100"/>
   <frame tileid="398" duration="100"/>
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="100"/>
   <frame tileid="400" duration="100"/>
   <frame tileid="401" duration="100"/>
   <frame tileid="402" duration="100"/>
   <frame tileid="403" duration="100"/>
   <frame tileid="404" duration="100"/>
   <frame tileid="405" duration="100"/>
   <frame tileid="406" duration="100"/>
  </animation>
 </tile>
</tileset>
