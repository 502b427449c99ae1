<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="den" tilewidth="20" tileheight="20" tilecount="240" columns="16">
 <image source="tiles.png" width="320" height="300"/>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="100"/>
   <frame tileid="221" duration="100"/>
   <frame tileid="222" duration="100"/>
   <frame tileid="223" duration="100"/>
   <frame tileid="224" duration="100"/>
   <frame tileid="225" duration="100"/>
   <frame tileid="226" duration="100"/>
   <frame tileid="227" duration="100"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="100"/>
   <frame tileid="229" duration="100"/>
   <frame tileid="230" duration="100"/>
   <frame tileid="231" duration="100"/>
   <frame tileid="232" duration="100"/>
   <frame tileid="233" duration="100"/>
   <frame tileid="234" duration="100"/>
   <frame tileid="235" duration="100"/>
  </animation>
 </tile>
</tileset>
