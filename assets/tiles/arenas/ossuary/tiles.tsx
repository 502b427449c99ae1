<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ossuary" tilewidth="20" tileheight="20" tilecount="288" columns="16">
 <image source="tiles.png" width="320" height="360"/>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="100"/>
   <frame tileid="171" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="170" duration="100"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="173" duration="100"/>
   <frame tileid="172" duration="100"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="100"/>
   <frame tileid="175" duration="100"/>
   <frame tileid="176" duration="100"/>
   <frame tileid="177" duration="100"/>
   <frame tileid="178" duration="100"/>
   <frame tileid="179" duration="100"/>
   <frame tileid="180" duration="100"/>
   <frame tileid="181" duration="100"/>
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="100"/>
   <frame tileid="183" duration="100"/>
   <frame tileid="184" duration="100"/>
   <frame tileid="185" duration="100"/>
   <frame tileid="186" duration="100"/>
   <frame tileid="187" duration="100"/>
   <frame tileid="188" duration="100"/>
   <frame tileid="189" duration="100"/>
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="100"/>
   <frame tileid="191" duration="100"/>
   <frame tileid="192" duration="100"/>
   <frame tileid="193" duration="100"/>
   <frame tileid="194" duration="100"/>
   <frame tileid="195" duration="100"/>
   <frame tileid="196" duration="100"/>
   <frame tileid="197" duration="100"/>
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="100"/>
   <frame tileid="199" duration="100"/>
   <frame tileid="200" duration="100"/>
   <frame tileid="201" duration="100"/>
   <frame tileid="202" duration="100"/>
   <frame tileid="203" duration="100"/>
   <frame tileid="204" duration="100"/>
   <frame tileid="205" duration="100"/>
  </animation>
 </tile>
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
</tileset>
