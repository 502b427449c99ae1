<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor1_large" tilewidth="128" tileheight="160" tilecount="24" columns="8">
 <tileoffset x="-48" y="48" />
 <image source="floor1_large.png" width="1024" height="480" />
 <tile id="4">
  <animation>
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
   <frame tileid="8" duration="120" />
   <frame tileid="9" duration="120" />
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="15" duration="90" />
   <frame tileid="16" duration="90" />
   <frame tileid="17" duration="90" />
   <frame tileid="18" duration="90" />
  </animation>
 </tile>
</tileset>