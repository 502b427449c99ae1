<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor3_large" tilewidth="128" tileheight="160" tilecount="40" columns="8">
 <tileoffset x="-48" y="48" />
 <image source="floor3_large.png" width="1024" height="800" />
 <tile id="3">
  <animation>
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
   <frame tileid="8" duration="120" />
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
   <frame tileid="11" duration="140" />
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
   <frame tileid="16" duration="140" />
   <frame tileid="17" duration="140" />
   <frame tileid="18" duration="140" />
   <frame tileid="19" duration="140" />
   <frame tileid="20" duration="140" />
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
   <frame tileid="28" duration="120" />
   <frame tileid="29" duration="120" />
   <frame tileid="30" duration="120" />
   <frame tileid="31" duration="120" />
   <frame tileid="32" duration="120" />
  </animation>
 </tile>
</tileset>