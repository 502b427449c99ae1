<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="furniture" tilewidth="64" tileheight="112" tilecount="32" columns="16">
 <tileoffset x="-16" y="16" />
 <image source="furniture.png" width="1024" height="224" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="10" duration="120" />
   <frame tileid="11" duration="120" />
   <frame tileid="12" duration="120" />
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="120" />
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
  </animation>
 </tile>
</tileset>