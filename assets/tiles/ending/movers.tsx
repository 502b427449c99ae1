<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="title movers" tilewidth="102" tileheight="55" tilecount="56" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="movers/bats_00.png" width="102" height="55"/>
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="100"/>
   <frame tileid="8" duration="100"/>
   <frame tileid="9" duration="100"/>
   <frame tileid="10" duration="100"/>
   <frame tileid="11" duration="100"/>
   <frame tileid="12" duration="100"/>
   <frame tileid="13" duration="100"/>
   <frame tileid="14" duration="100"/>
   <frame tileid="15" duration="100"/>
   <frame tileid="16" duration="100"/>
   <frame tileid="17" duration="100"/>
   <frame tileid="18" duration="100"/>
   <frame tileid="19" duration="100"/>
   <frame tileid="20" duration="100"/>
   <frame tileid="21" duration="100"/>
   <frame tileid="22" duration="100"/>
   <frame tileid="23" duration="100"/>
   <frame tileid="24" duration="100"/>
   <frame tileid="25" duration="100"/>
   <frame tileid="26" duration="100"/>
   <frame tileid="27" duration="100"/>
   <frame tileid="28" duration="100"/>
   <frame tileid="29" duration="100"/>
   <frame tileid="30" duration="100"/>
   <frame tileid="31" duration="100"/>
   <frame tileid="32" duration="100"/>
   <frame tileid="33" duration="100"/>
   <frame tileid="34" duration="100"/>
   <frame tileid="35" duration="100"/>
   <frame tileid="36" duration="100"/>
   <frame tileid="37" duration="100"/>
   <frame tileid="38" duration="100"/>
   <frame tileid="39" duration="100"/>
   <frame tileid="40" duration="100"/>
   <frame tileid="41" duration="100"/>
   <frame tileid="42" duration="100"/>
   <frame tileid="43" duration="100"/>
   <frame tileid="44" duration="100"/>
   <frame tileid="45" duration="100"/>
   <frame tileid="46" duration="100"/>
   <frame tileid="47" duration="100"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="movers/bats_01.png" width="102" height="55"/>
 </tile>
 <tile id="2">
  <image source="movers/bats_02.png" width="102" height="55"/>
 </tile>
 <tile id="3">
  <image source="movers/bats_03.png" width="102" height="55"/>
 </tile>
 <tile id="4">
  <image source="movers/bats_04.png" width="102" height="55"/>
 </tile>
 <tile id="5">
  <image source="movers/bats_05.png" width="102" height="55"/>
 </tile>
 <tile id="6">
  <image source="movers/bats_06.png" width="102" height="55"/>
 </tile>
 <tile id="7">
  <image source="movers/bats_07.png" width="102" height="55"/>
 </tile>
 <tile id="8">
  <image source="movers/bats_08.png" width="102" height="55"/>
 </tile>
 <tile id="9">
  <image source="movers/bats_09.png" width="102" height="55"/>
 </tile>
 <tile id="10">
  <image source="movers/bats_10.png" width="102" height="55"/>
 </tile>
 <tile id="11">
  <image source="movers/bats_11.png" width="102" height="55"/>
 </tile>
 <tile id="12">
  <image source="movers/bats_12.png" width="102" height="55"/>
 </tile>
 <tile id="13">
  <image source="movers/bats_13.png" width="102" height="55"/>
 </tile>
 <tile id="14">
  <image source="movers/bats_14.png" width="102" height="55"/>
 </tile>
 <tile id="15">
  <image source="movers/bats_15.png" width="102" height="55"/>
 </tile>
 <tile id="16">
  <image source="movers/bats_16.png" width="102" height="55"/>
 </tile>
 <tile id="17">
  <image source="movers/bats_17.png" width="102" height="55"/>
 </tile>
 <tile id="18">
  <image source="movers/bats_18.png" width="102" height="55"/>
 </tile>
 <tile id="19">
  <image source="movers/bats_19.png" width="102" height="55"/>
 </tile>
 <tile id="20">
  <image source="movers/bats_20.png" width="102" height="55"/>
 </tile>
 <tile id="21">
  <image source="movers/bats_21.png" width="102" height="55"/>
 </tile>
 <tile id="22">
  <image source="movers/bats_22.png" width="102" height="55"/>
 </tile>
 <tile id="23">
  <image source="movers/bats_23.png" width="102" height="55"/>
 </tile>
 <tile id="24">
  <image source="movers/bats_24.png" width="102" height="55"/>
 </tile>
 <tile id="25">
  <image source="movers/bats_25.png" width="102" height="55"/>
 </tile>
 <tile id="26">
  <image source="movers/bats_26.png" width="102" height="55"/>
 </tile>
 <tile id="27">
  <image source="movers/bats_27.png" width="102" height="55"/>
 </tile>
 <tile id="28">
  <image source="movers/bats_28.png" width="102" height="55"/>
 </tile>
 <tile id="29">
  <image source="movers/bats_29.png" width="102" height="55"/>
 </tile>
 <tile id="30">
  <image source="movers/bats_30.png" width="102" height="55"/>
 </tile>
 <tile id="31">
  <image source="movers/bats_31.png" width="102" height="55"/>
 </tile>
 <tile id="32">
  <image source="movers/bats_32.png" width="102" height="55"/>
 </tile>
 <tile id="33">
  <image source="movers/bats_33.png" width="102" height="55"/>
 </tile>
 <tile id="34">
  <image source="movers/bats_34.png" width="102" height="55"/>
 </tile>
 <tile id="35">
  <image source="movers/bats_35.png" width="102" height="55"/>
 </tile>
 <tile id="36">
  <image source="movers/bats_36.png" width="102" height="55"/>
 </tile>
 <tile id="37">
  <image source="movers/bats_37.png" width="102" height="55"/>
 </tile>
 <tile id="38">
  <image source="movers/bats_38.png" width="102" height="55"/>
 </tile>
 <tile id="39">
  <image source="movers/bats_39.png" width="102" height="55"/>
 </tile>
 <tile id="40">
  <image source="movers/bats_40.png" width="102" height="55"/>
 </tile>
 <tile id="41">
  <image source="movers/bats_41.png" width="102" height="55"/>
 </tile>
 <tile id="42">
  <image source="movers/bats_42.png" width="102" height="55"/>
 </tile>
 <tile id="43">
  <image source="movers/bats_43.png" width="102" height="55"/>
 </tile>
 <tile id="44">
  <image source="movers/bats_44.png" width="102" height="55"/>
 </tile>
 <tile id="45">
  <image source="movers/bats_45.png" width="102" height="55"/>
 </tile>
 <tile id="46">
  <image source="movers/bats_46.png" width="102" height="55"/>
 </tile>
 <tile id="47">
  <image source="movers/bats_47.png" width="102" height="55"/>
 </tile>
 <tile id="48">
  <image source="movers/pennant_00.png" width="23" height="5"/>
  <animation>
   <frame tileid="48" duration="110"/>
   <frame tileid="49" duration="110"/>
   <frame tileid="50" duration="110"/>
   <frame tileid="51" duration="110"/>
   <frame tileid="52" duration="110"/>
   <frame tileid="53" duration="110"/>
   <frame tileid="54" duration="110"/>
   <frame tileid="55" duration="110"/>
  </animation>
 </tile>
 <tile id="49">
  <image source="movers/pennant_01.png" width="23" height="5"/>
 </tile>
 <tile id="50">
  <image source="movers/pennant_02.png" width="23" height="5"/>
 </tile>
 <tile id="51">
  <image source="movers/pennant_03.png" width="23" height="5"/>
 </tile>
 <tile id="52">
  <image source="movers/pennant_04.png" width="23" height="5"/>
 </tile>
 <tile id="53">
  <image source="movers/pennant_05.png" width="23" height="5"/>
 </tile>
 <tile id="54">
  <image source="movers/pennant_06.png" width="23" height="5"/>
 </tile>
 <tile id="55">
  <image source="movers/pennant_07.png" width="23" height="5"/>
 </tile>
</tileset>
