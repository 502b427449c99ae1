<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar" tilewidth="20" tileheight="20" tilecount="336" columns="16">
 <image source="tiles.png" width="320" height="420"/>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="100"/>
   <frame tileid="243" duration="100"/>
   <frame tileid="244" duration="100"/>
   <frame tileid="245" duration="100"/>
   <frame tileid="246" duration="100"/>
   <frame tileid="247" duration="100"/>
   <frame tileid="248" duration="100"/>
   <frame tileid="249" duration="100"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="100"/>
   <frame tileid="251" duration="100"/>
   <frame tileid="252" duration="100"/>
   <frame tileid="253" duration="100"/>
   <frame tileid="254" duration="100"/>
   <frame tileid="255" duration="100"/>
   <frame tileid="256" duration="100"/>
   <frame tileid="257" duration="100"/>
  </animation>
 </tile>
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
   <frame tileid="267" duration="100"/>
   <frame tileid="268" duration="100"/>
   <frame tileid="269" duration="100"/>
   <frame tileid="270" duration="100"/>
   <frame tileid="271" duration="100"/>
   <frame tileid="272" duration="100"/>
   <frame tileid="273" duration="100"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="100"/>
   <frame tileid="275" duration="100"/>
   <frame tileid="276" duration="100"/>
   <frame tileid="277" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="279" duration="100"/>
   <frame tileid="280" duration="100"/>
   <frame tileid="281" duration="100"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="284" duration="100"/>
   <frame tileid="285" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="287" duration="100"/>
   <frame tileid="288" duration="100"/>
   <frame tileid="289" duration="100"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="100"/>
   <frame tileid="291" duration="100"/>
   <frame tileid="292" duration="100"/>
   <frame tileid="293" duration="100"/>
   <frame tileid="294" duration="100"/>
   <frame tileid="295" duration="100"/>
   <frame tileid="296" duration="100"/>
   <frame tileid="297" duration="100"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="100"/>
   <frame tileid="299" duration="100"/>
   <frame tileid="300" duration="100"/>
   <frame tileid="301" duration="100"/>
   <frame tileid="302" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="304" duration="100"/>
   <frame tileid="305" duration="100"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="100"/>
   <frame tileid="307" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="309" duration="100"/>
   <frame tileid="310" duration="100"/>
   <frame tileid="311" duration="100"/>
   <frame tileid="312" duration="100"/>
   <frame tileid="313" duration="100"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="100"/>
   <frame tileid="315" duration="100"/>
   <frame tileid="316" duration="100"/>
   <frame tileid="317" duration="100"/>
   <frame tileid="318" duration="100"/>
   <frame tileid="319" duration="100"/>
   <frame tileid="320" duration="100"/>
   <frame tileid="321" duration="100"/>
  </animation>
 </tile>
</tileset>
