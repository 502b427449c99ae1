<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor3_small" tilewidth="64" tileheight="112" tilecount="112" columns="16">
 <tileoffset x="-16" y="16" />
 <image source="floor3_small.png" width="1024" height="784" />
 <tile id="9">
  <animation>
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="120" />
   <frame tileid="11" duration="120" />
   <frame tileid="12" duration="120" />
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="120" />
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="125" />
   <frame tileid="35" duration="125" />
   <frame tileid="36" duration="125" />
   <frame tileid="37" duration="125" />
   <frame tileid="38" duration="125" />
   <frame tileid="39" duration="125" />
   <frame tileid="40" duration="125" />
   <frame tileid="41" duration="125" />
   <frame tileid="42" duration="125" />
   <frame tileid="43" duration="125" />
   <frame tileid="44" duration="125" />
   <frame tileid="45" duration="125" />
   <frame tileid="46" duration="125" />
   <frame tileid="47" duration="125" />
   <frame tileid="48" duration="125" />
   <frame tileid="49" duration="125" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="120" />
   <frame tileid="59" duration="120" />
   <frame tileid="60" duration="120" />
   <frame tileid="61" duration="120" />
   <frame tileid="62" duration="120" />
   <frame tileid="63" duration="120" />
   <frame tileid="64" duration="120" />
   <frame tileid="65" duration="120" />
   <frame tileid="66" duration="120" />
   <frame tileid="67" duration="120" />
   <frame tileid="68" duration="120" />
   <frame tileid="69" duration="120" />
   <frame tileid="70" duration="120" />
   <frame tileid="71" duration="120" />
   <frame tileid="72" duration="120" />
   <frame tileid="73" duration="120" />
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
   <frame tileid="83" duration="120" />
   <frame tileid="84" duration="120" />
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="120" />
   <frame tileid="92" duration="120" />
   <frame tileid="93" duration="120" />
   <frame tileid="94" duration="120" />
   <frame tileid="95" duration="120" />
   <frame tileid="96" duration="120" />
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="120" />
   <frame tileid="98" duration="120" />
   <frame tileid="99" duration="120" />
   <frame tileid="100" duration="120" />
   <frame tileid="101" duration="120" />
   <frame tileid="102" duration="120" />
  </animation>
 </tile>
</tileset>