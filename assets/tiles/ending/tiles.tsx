<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="title" tilewidth="20" tileheight="20" tilecount="192" columns="16">
 <image source="tiles.png" width="320" height="240"/>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="100"/>
   <frame tileid="156" duration="100"/>
   <frame tileid="157" duration="100"/>
   <frame tileid="157" duration="100"/>
   <frame tileid="157" duration="100"/>
   <frame tileid="156" duration="100"/>
   <frame tileid="155" duration="100"/>
   <frame tileid="155" duration="100"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="100"/>
   <frame tileid="159" duration="100"/>
   <frame tileid="159" duration="100"/>
   <frame tileid="159" duration="100"/>
   <frame tileid="159" duration="100"/>
   <frame tileid="159" duration="100"/>
   <frame tileid="158" duration="100"/>
   <frame tileid="158" duration="100"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="100"/>
   <frame tileid="160" duration="100"/>
   <frame tileid="160" duration="100"/>
   <frame tileid="161" duration="100"/>
   <frame tileid="162" duration="100"/>
   <frame tileid="162" duration="100"/>
   <frame tileid="162" duration="100"/>
   <frame tileid="161" duration="100"/>
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="100"/>
   <frame tileid="163" duration="100"/>
   <frame tileid="163" duration="100"/>
   <frame tileid="163" duration="100"/>
   <frame tileid="164" duration="100"/>
   <frame tileid="165" duration="100"/>
   <frame tileid="165" duration="100"/>
   <frame tileid="164" duration="100"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="100"/>
   <frame tileid="167" duration="100"/>
   <frame tileid="167" duration="100"/>
   <frame tileid="167" duration="100"/>
   <frame tileid="166" duration="100"/>
   <frame tileid="168" duration="100"/>
   <frame tileid="168" duration="100"/>
   <frame tileid="168" duration="100"/>
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="100"/>
   <frame tileid="169" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="171" duration="100"/>
   <frame tileid="171" duration="100"/>
   <frame tileid="171" duration="100"/>
   <frame tileid="170" duration="100"/>
   <frame tileid="169" duration="100"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="172" duration="100"/>
   <frame tileid="173" duration="100"/>
   <frame tileid="173" duration="100"/>
   <frame tileid="173" duration="100"/>
   <frame tileid="173" duration="100"/>
   <frame tileid="173" duration="100"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="100"/>
   <frame tileid="175" duration="100"/>
   <frame tileid="175" duration="100"/>
   <frame tileid="175" duration="100"/>
   <frame tileid="174" duration="100"/>
   <frame tileid="174" duration="100"/>
   <frame tileid="176" duration="100"/>
   <frame tileid="176" duration="100"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="100"/>
   <frame tileid="178" duration="100"/>
   <frame tileid="179" duration="100"/>
   <frame tileid="179" duration="100"/>
   <frame tileid="178" duration="100"/>
   <frame tileid="177" duration="100"/>
   <frame tileid="177" duration="100"/>
   <frame tileid="177" duration="100"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="100"/>
   <frame tileid="180" duration="100"/>
   <frame tileid="181" duration="100"/>
   <frame tileid="182" duration="100"/>
   <frame tileid="182" duration="100"/>
   <frame tileid="181" duration="100"/>
   <frame tileid="180" duration="100"/>
   <frame tileid="180" duration="100"/>
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="100"/>
   <frame tileid="183" duration="100"/>
   <frame tileid="183" duration="100"/>
   <frame tileid="184" duration="100"/>
   <frame tileid="184" duration="100"/>
   <frame tileid="183" duration="100"/>
   <frame tileid="183" duration="100"/>
   <frame tileid="183" duration="100"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="100"/>
   <frame tileid="185" duration="100"/>
   <frame tileid="186" duration="100"/>
   <frame tileid="187" duration="100"/>
   <frame tileid="187" duration="100"/>
   <frame tileid="187" duration="100"/>
   <frame tileid="187" duration="100"/>
   <frame tileid="186" duration="100"/>
  </animation>
 </tile>
 <tile id="188">
  <animation>
   <frame tileid="188" duration="100"/>
   <frame tileid="188" duration="100"/>
   <frame tileid="189" duration="100"/>
   <frame tileid="189" duration="100"/>
   <frame tileid="189" duration="100"/>
   <frame tileid="189" duration="100"/>
   <frame tileid="189" duration="100"/>
   <frame tileid="189" duration="100"/>
  </animation>
 </tile>
</tileset>
