<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="works" tilewidth="20" tileheight="20" tilecount="368" columns="16">
 <image source="tiles.png" width="320" height="460"/>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="100"/>
   <frame tileid="207" duration="100"/>
   <frame tileid="208" duration="100"/>
   <frame tileid="209" duration="100"/>
   <frame tileid="210" duration="100"/>
   <frame tileid="211" duration="100"/>
   <frame tileid="212" duration="100"/>
   <frame tileid="213" duration="100"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="100"/>
   <frame tileid="215" duration="100"/>
   <frame tileid="216" duration="100"/>
   <frame tileid="217" duration="100"/>
   <frame tileid="218" duration="100"/>
   <frame tileid="219" duration="100"/>
   <frame tileid="220" duration="100"/>
   <frame tileid="221" duration="100"/>
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="100"/>
   <frame tileid="223" duration="100"/>
   <frame tileid="224" duration="100"/>
   <frame tileid="225" duration="100"/>
   <frame tileid="226" duration="100"/>
   <frame tileid="227" duration="100"/>
   <frame tileid="228" duration="100"/>
   <frame tileid="229" duration="100"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="100"/>
   <frame tileid="231" duration="100"/>
   <frame tileid="232" duration="100"/>
   <frame tileid="233" duration="100"/>
   <frame tileid="234" duration="100"/>
   <frame tileid="235" duration="100"/>
   <frame tileid="236" duration="100"/>
   <frame tileid="237" duration="100"/>
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="100"/>
   <frame tileid="239" duration="100"/>
   <frame tileid="240" duration="100"/>
   <frame tileid="241" duration="100"/>
   <frame tileid="242" duration="100"/>
   <frame tileid="243" duration="100"/>
   <frame tileid="244" duration="100"/>
   <frame tileid="245" duration="100"/>
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="100"/>
   <frame tileid="247" duration="100"/>
   <frame tileid="248" duration="100"/>
   <frame tileid="249" duration="100"/>
   <frame tileid="250" duration="100"/>
   <frame tileid="251" duration="100"/>
   <frame tileid="252" duration="100"/>
   <frame tileid="253" duration="100"/>
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="100"/>
   <frame tileid="255" duration="100"/>
   <frame tileid="256" duration="100"/>
   <frame tileid="257" duration="100"/>
   <frame tileid="258" duration="100"/>
   <frame tileid="259" duration="100"/>
   <frame tileid="260" duration="100"/>
   <frame tileid="261" duration="100"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="100"/>
   <frame tileid="263" duration="100"/>
   <frame tileid="264" duration="100"/>
   <frame tileid="265" duration="100"/>
   <frame tileid="266" duration="100"/>
   <frame tileid="267" duration="100"/>
   <frame tileid="268" duration="100"/>
   <frame tileid="269" duration="100"/>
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
   <frame tileid="279" duration="100"/>
   <frame tileid="280" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="282" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="284" duration="100"/>
   <frame tileid="285" duration="100"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="100"/>
   <frame tileid="287" duration="100"/>
   <frame tileid="288" duration="100"/>
   <frame tileid="289" duration="100"/>
   <frame tileid="290" duration="100"/>
   <frame tileid="291" duration="100"/>
   <frame tileid="292" duration="100"/>
   <frame tileid="293" duration="100"/>
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="100"/>
   <frame tileid="295" duration="100"/>
   <frame tileid="296" duration="100"/>
   <frame tileid="297" duration="100"/>
   <frame tileid="298" duration="100"/>
   <frame tileid="299" duration="100"/>
   <frame tileid="300" duration="100"/>
   <frame tileid="301" duration="100"/>
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="304" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="306" duration="100"/>
   <frame tileid="307" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="309" duration="100"/>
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
   <frame tileid="345" duration="100"/>
   <frame tileid="346" duration="100"/>
   <frame tileid="347" duration="100"/>
   <frame tileid="348" duration="100"/>
   <frame tileid="349" duration="100"/>
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="100"/>
   <frame tileid="351" duration="100"/>
   <frame tileid="352" duration="100"/>
   <frame tileid="353" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="350" duration="100"/>
   <frame tileid="350" duration="100"/>
  </animation>
 </tile>
</tileset>
