<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor1_small" tilewidth="64" tileheight="112" tilecount="112" columns="16">
 <tileoffset x="-16" y="16" />
 <image source="floor1_small.png" width="1024" height="784" />
 <tile id="13">
  <animation>
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="120" />
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
   <frame tileid="24" duration="120" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
   <frame tileid="28" duration="120" />
   <frame tileid="29" duration="120" />
   <frame tileid="30" duration="120" />
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="120" />
   <frame tileid="32" duration="120" />
   <frame tileid="33" duration="120" />
   <frame tileid="34" duration="120" />
   <frame tileid="35" duration="120" />
   <frame tileid="36" duration="120" />
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="120" />
   <frame tileid="93" duration="120" />
   <frame tileid="94" duration="120" />
   <frame tileid="95" duration="120" />
   <frame tileid="96" duration="120" />
   <frame tileid="97" duration="120" />
  </animation>
 </tile>
</tileset>