<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="clockface" tilewidth="20" tileheight="20" tilecount="320" columns="16">
 <image source="tiles.png" width="320" height="400"/>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="100"/>
   <frame tileid="205" duration="100"/>
   <frame tileid="205" duration="100"/>
   <frame tileid="206" duration="100"/>
   <frame tileid="207" duration="100"/>
   <frame tileid="205" duration="100"/>
   <frame tileid="205" duration="100"/>
   <frame tileid="208" duration="100"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="100"/>
   <frame tileid="210" duration="100"/>
   <frame tileid="211" duration="100"/>
   <frame tileid="209" duration="100"/>
   <frame tileid="209" duration="100"/>
   <frame tileid="212" duration="100"/>
   <frame tileid="213" duration="100"/>
   <frame tileid="209" duration="100"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="100"/>
   <frame tileid="214" duration="100"/>
   <frame tileid="215" duration="100"/>
   <frame tileid="216" duration="100"/>
   <frame tileid="217" duration="100"/>
   <frame tileid="214" duration="100"/>
   <frame tileid="214" duration="100"/>
   <frame tileid="214" duration="100"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="100"/>
   <frame tileid="219" duration="100"/>
   <frame tileid="220" duration="100"/>
   <frame tileid="221" duration="100"/>
   <frame tileid="222" duration="100"/>
   <frame tileid="223" duration="100"/>
   <frame tileid="224" duration="100"/>
   <frame tileid="225" duration="100"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="100"/>
   <frame tileid="227" duration="100"/>
   <frame tileid="228" duration="100"/>
   <frame tileid="229" duration="100"/>
   <frame tileid="230" duration="100"/>
   <frame tileid="231" duration="100"/>
   <frame tileid="232" duration="100"/>
   <frame tileid="233" duration="100"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="100"/>
   <frame tileid="234" duration="100"/>
   <frame tileid="234" duration="100"/>
   <frame tileid="234" duration="100"/>
   <frame tileid="234" duration="100"/>
   <frame tileid="235" duration="100"/>
   <frame tileid="236" duration="100"/>
   <frame tileid="234" duration="100"/>
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="100"/>
   <frame tileid="238" duration="100"/>
   <frame tileid="239" duration="100"/>
   <frame tileid="237" duration="100"/>
   <frame tileid="237" duration="100"/>
   <frame tileid="237" duration="100"/>
   <frame tileid="240" duration="100"/>
   <frame tileid="237" duration="100"/>
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="100"/>
   <frame tileid="242" duration="100"/>
   <frame tileid="243" duration="100"/>
   <frame tileid="244" duration="100"/>
   <frame tileid="245" duration="100"/>
   <frame tileid="241" duration="100"/>
   <frame tileid="246" duration="100"/>
   <frame tileid="241" duration="100"/>
  </animation>
 </tile>
 <tile id="247">
  <animation>
   <frame tileid="247" duration="100"/>
   <frame tileid="248" duration="100"/>
   <frame tileid="249" duration="100"/>
   <frame tileid="250" duration="100"/>
   <frame tileid="251" duration="100"/>
   <frame tileid="252" duration="100"/>
   <frame tileid="253" duration="100"/>
   <frame tileid="254" duration="100"/>
  </animation>
 </tile>
 <tile id="255">
  <animation>
   <frame tileid="255" duration="100"/>
   <frame tileid="256" duration="100"/>
   <frame tileid="257" duration="100"/>
   <frame tileid="258" duration="100"/>
   <frame tileid="259" duration="100"/>
   <frame tileid="260" duration="100"/>
   <frame tileid="261" duration="100"/>
   <frame tileid="262" duration="100"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="100"/>
   <frame tileid="263" duration="100"/>
   <frame tileid="264" duration="100"/>
   <frame tileid="265" duration="100"/>
   <frame tileid="266" duration="100"/>
   <frame tileid="267" duration="100"/>
   <frame tileid="268" duration="100"/>
   <frame tileid="264" duration="100"/>
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="100"/>
   <frame tileid="270" duration="100"/>
   <frame tileid="271" duration="100"/>
   <frame tileid="272" duration="100"/>
   <frame tileid="273" duration="100"/>
   <frame tileid="274" duration="100"/>
   <frame tileid="275" duration="100"/>
   <frame tileid="276" duration="100"/>
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="279" duration="100"/>
   <frame tileid="280" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="282" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="284" duration="100"/>
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="287" duration="100"/>
   <frame tileid="288" duration="100"/>
   <frame tileid="289" duration="100"/>
   <frame tileid="290" duration="100"/>
   <frame tileid="291" duration="100"/>
   <frame tileid="292" duration="100"/>
  </animation>
 </tile>
 <tile id="293">
  <animation>
   <frame tileid="293" duration="100"/>
   <frame tileid="294" duration="100"/>
   <frame tileid="295" duration="100"/>
   <frame tileid="296" duration="100"/>
   <frame tileid="297" duration="100"/>
   <frame tileid="298" duration="100"/>
   <frame tileid="299" duration="100"/>
   <frame tileid="300" duration="100"/>
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="100"/>
   <frame tileid="302" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="304" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="306" duration="100"/>
   <frame tileid="307" duration="100"/>
   <frame tileid="308" duration="100"/>
  </animation>
 </tile>
</tileset>
