<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="clockface movers" tilewidth="223" tileheight="127" tilecount="48" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="movers/wheels_00.png" width="223" height="123"/>
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
   <frame tileid="5" duration="160"/>
   <frame tileid="6" duration="160"/>
   <frame tileid="7" duration="160"/>
   <frame tileid="8" duration="160"/>
   <frame tileid="9" duration="160"/>
   <frame tileid="10" duration="160"/>
   <frame tileid="11" duration="160"/>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
   <frame tileid="15" duration="160"/>
   <frame tileid="16" duration="160"/>
   <frame tileid="17" duration="160"/>
   <frame tileid="18" duration="160"/>
   <frame tileid="19" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="23" duration="160"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="movers/wheels_01.png" width="223" height="123"/>
 </tile>
 <tile id="2">
  <image source="movers/wheels_02.png" width="223" height="123"/>
 </tile>
 <tile id="3">
  <image source="movers/wheels_03.png" width="223" height="123"/>
 </tile>
 <tile id="4">
  <image source="movers/wheels_04.png" width="223" height="123"/>
 </tile>
 <tile id="5">
  <image source="movers/wheels_05.png" width="223" height="123"/>
 </tile>
 <tile id="6">
  <image source="movers/wheels_06.png" width="223" height="123"/>
 </tile>
 <tile id="7">
  <image source="movers/wheels_07.png" width="223" height="123"/>
 </tile>
 <tile id="8">
  <image source="movers/wheels_08.png" width="223" height="123"/>
 </tile>
 <tile id="9">
  <image source="movers/wheels_09.png" width="223" height="123"/>
 </tile>
 <tile id="10">
  <image source="movers/wheels_10.png" width="223" height="123"/>
 </tile>
 <tile id="11">
  <image source="movers/wheels_11.png" width="223" height="123"/>
 </tile>
 <tile id="12">
  <image source="movers/wheels_12.png" width="223" height="123"/>
 </tile>
 <tile id="13">
  <image source="movers/wheels_13.png" width="223" height="123"/>
 </tile>
 <tile id="14">
  <image source="movers/wheels_14.png" width="223" height="123"/>
 </tile>
 <tile id="15">
  <image source="movers/wheels_15.png" width="223" height="123"/>
 </tile>
 <tile id="16">
  <image source="movers/wheels_16.png" width="223" height="123"/>
 </tile>
 <tile id="17">
  <image source="movers/wheels_17.png" width="223" height="123"/>
 </tile>
 <tile id="18">
  <image source="movers/wheels_18.png" width="223" height="123"/>
 </tile>
 <tile id="19">
  <image source="movers/wheels_19.png" width="223" height="123"/>
 </tile>
 <tile id="20">
  <image source="movers/wheels_20.png" width="223" height="123"/>
 </tile>
 <tile id="21">
  <image source="movers/wheels_21.png" width="223" height="123"/>
 </tile>
 <tile id="22">
  <image source="movers/wheels_22.png" width="223" height="123"/>
 </tile>
 <tile id="23">
  <image source="movers/wheels_23.png" width="223" height="123"/>
 </tile>
 <tile id="24">
  <image source="movers/pendulum_00.png" width="87" height="127"/>
  <animation>
   <frame tileid="24" duration="83"/>
   <frame tileid="25" duration="83"/>
   <frame tileid="26" duration="83"/>
   <frame tileid="27" duration="83"/>
   <frame tileid="28" duration="83"/>
   <frame tileid="29" duration="83"/>
   <frame tileid="30" duration="83"/>
   <frame tileid="31" duration="83"/>
   <frame tileid="32" duration="83"/>
   <frame tileid="33" duration="83"/>
   <frame tileid="34" duration="83"/>
   <frame tileid="35" duration="83"/>
   <frame tileid="36" duration="83"/>
   <frame tileid="37" duration="83"/>
   <frame tileid="38" duration="83"/>
   <frame tileid="39" duration="83"/>
   <frame tileid="40" duration="83"/>
   <frame tileid="41" duration="83"/>
   <frame tileid="42" duration="83"/>
   <frame tileid="43" duration="83"/>
   <frame tileid="44" duration="83"/>
   <frame tileid="45" duration="83"/>
   <frame tileid="46" duration="83"/>
   <frame tileid="47" duration="83"/>
  </animation>
 </tile>
 <tile id="25">
  <image source="movers/pendulum_01.png" width="87" height="127"/>
 </tile>
 <tile id="26">
  <image source="movers/pendulum_02.png" width="87" height="127"/>
 </tile>
 <tile id="27">
  <image source="movers/pendulum_03.png" width="87" height="127"/>
 </tile>
 <tile id="28">
  <image source="movers/pendulum_04.png" width="87" height="127"/>
 </tile>
 <tile id="29">
  <image source="movers/pendulum_05.png" width="87" height="127"/>
 </tile>
 <tile id="30">
  <image source="movers/pendulum_06.png" width="87" height="127"/>
 </tile>
 <tile id="31">
  <image source="movers/pendulum_07.png" width="87" height="127"/>
 </tile>
 <tile id="32">
  <image source="movers/pendulum_08.png" width="87" height="127"/>
 </tile>
 <tile id="33">
  <image source="movers/pendulum_09.png" width="87" height="127"/>
 </tile>
 <tile id="34">
  <image source="movers/pendulum_10.png" width="87" height="127"/>
 </tile>
 <tile id="35">
  <image source="movers/pendulum_11.png" width="87" height="127"/>
 </tile>
 <tile id="36">
  <image source="movers/pendulum_12.png" width="87" height="127"/>
 </tile>
 <tile id="37">
  <image source="movers/pendulum_13.png" width="87" height="127"/>
 </tile>
 <tile id="38">
  <image source="movers/pendulum_14.png" width="87" height="127"/>
 </tile>
 <tile id="39">
  <image source="movers/pendulum_15.png" width="87" height="127"/>
 </tile>
 <tile id="40">
  <image source="movers/pendulum_16.png" width="87" height="127"/>
 </tile>
 <tile id="41">
  <image source="movers/pendulum_17.png" width="87" height="127"/>
 </tile>
 <tile id="42">
  <image source="movers/pendulum_18.png" width="87" height="127"/>
 </tile>
 <tile id="43">
  <image source="movers/pendulum_19.png" width="87" height="127"/>
 </tile>
 <tile id="44">
  <image source="movers/pendulum_20.png" width="87" height="127"/>
 </tile>
 <tile id="45">
  <image source="movers/pendulum_21.png" width="87" height="127"/>
 </tile>
 <tile id="46">
  <image source="movers/pendulum_22.png" width="87" height="127"/>
 </tile>
 <tile id="47">
  <image source="movers/pendulum_23.png" width="87" height="127"/>
 </tile>
</tileset>
