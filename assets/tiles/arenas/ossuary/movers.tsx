<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ossuary movers" tilewidth="70" tileheight="80" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="movers/censer_00.png" width="70" height="80"/>
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="90"/>
   <frame tileid="16" duration="90"/>
   <frame tileid="17" duration="90"/>
   <frame tileid="18" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="23" duration="90"/>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
   <frame tileid="29" duration="90"/>
   <frame tileid="30" duration="90"/>
   <frame tileid="31" duration="90"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="movers/censer_01.png" width="70" height="80"/>
 </tile>
 <tile id="2">
  <image source="movers/censer_02.png" width="70" height="80"/>
 </tile>
 <tile id="3">
  <image source="movers/censer_03.png" width="70" height="80"/>
 </tile>
 <tile id="4">
  <image source="movers/censer_04.png" width="70" height="80"/>
 </tile>
 <tile id="5">
  <image source="movers/censer_05.png" width="70" height="80"/>
 </tile>
 <tile id="6">
  <image source="movers/censer_06.png" width="70" height="80"/>
 </tile>
 <tile id="7">
  <image source="movers/censer_07.png" width="70" height="80"/>
 </tile>
 <tile id="8">
  <image source="movers/censer_08.png" width="70" height="80"/>
 </tile>
 <tile id="9">
  <image source="movers/censer_09.png" width="70" height="80"/>
 </tile>
 <tile id="10">
  <image source="movers/censer_10.png" width="70" height="80"/>
 </tile>
 <tile id="11">
  <image source="movers/censer_11.png" width="70" height="80"/>
 </tile>
 <tile id="12">
  <image source="movers/censer_12.png" width="70" height="80"/>
 </tile>
 <tile id="13">
  <image source="movers/censer_13.png" width="70" height="80"/>
 </tile>
 <tile id="14">
  <image source="movers/censer_14.png" width="70" height="80"/>
 </tile>
 <tile id="15">
  <image source="movers/censer_15.png" width="70" height="80"/>
 </tile>
 <tile id="16">
  <image source="movers/censer_16.png" width="70" height="80"/>
 </tile>
 <tile id="17">
  <image source="movers/censer_17.png" width="70" height="80"/>
 </tile>
 <tile id="18">
  <image source="movers/censer_18.png" width="70" height="80"/>
 </tile>
 <tile id="19">
  <image source="movers/censer_19.png" width="70" height="80"/>
 </tile>
 <tile id="20">
  <image source="movers/censer_20.png" width="70" height="80"/>
 </tile>
 <tile id="21">
  <image source="movers/censer_21.png" width="70" height="80"/>
 </tile>
 <tile id="22">
  <image source="movers/censer_22.png" width="70" height="80"/>
 </tile>
 <tile id="23">
  <image source="movers/censer_23.png" width="70" height="80"/>
 </tile>
 <tile id="24">
  <image source="movers/censer_24.png" width="70" height="80"/>
 </tile>
 <tile id="25">
  <image source="movers/censer_25.png" width="70" height="80"/>
 </tile>
 <tile id="26">
  <image source="movers/censer_26.png" width="70" height="80"/>
 </tile>
 <tile id="27">
  <image source="movers/censer_27.png" width="70" height="80"/>
 </tile>
 <tile id="28">
  <image source="movers/censer_28.png" width="70" height="80"/>
 </tile>
 <tile id="29">
  <image source="movers/censer_29.png" width="70" height="80"/>
 </tile>
 <tile id="30">
  <image source="movers/censer_30.png" width="70" height="80"/>
 </tile>
 <tile id="31">
  <image source="movers/censer_31.png" width="70" height="80"/>
 </tile>
</tileset>
