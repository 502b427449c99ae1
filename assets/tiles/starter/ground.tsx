<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="32" tileheight="32" tilecount="14" columns="14">
 <image source="ground.png" width="448" height="32" />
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
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
  </animation>
 </tile>
</tileset>