<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor3_huge" tilewidth="288" tileheight="320" tilecount="12" columns="3">
 <tileoffset x="-128" y="128" />
 <image source="floor3_huge.png" width="864" height="1280" />
 <tile id="1">
  <animation>
   <frame tileid="1" duration="200" />
   <frame tileid="2" duration="200" />
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
  </animation>
 </tile>
</tileset>