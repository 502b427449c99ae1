<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor2_small" tilewidth="64" tileheight="112" tilecount="96" columns="16">
 <tileoffset x="-16" y="16" />
 <image source="floor2_small.png" width="1024" height="672" />
 <tile id="12">
  <animation>
   <frame tileid="12" duration="120" />
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="120" />
   <frame tileid="17" duration="120" />
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
   <frame tileid="28" duration="120" />
   <frame tileid="29" duration="120" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="120" />
   <frame tileid="78" duration="120" />
   <frame tileid="79" duration="120" />
   <frame tileid="80" duration="120" />
   <frame tileid="81" duration="120" />
   <frame tileid="82" duration="120" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="120" />
   <frame tileid="85" duration="120" />
   <frame tileid="86" duration="120" />
   <frame tileid="87" duration="120" />
   <frame tileid="88" duration="120" />
   <frame tileid="89" duration="120" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="120" />
   <frame tileid="91" duration="120" />
   <frame tileid="92" duration="120" />
   <frame tileid="93" duration="120" />
   <frame tileid="94" duration="120" />
   <frame tileid="95" duration="120" />
  </animation>
 </tile>
</tileset>