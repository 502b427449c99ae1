<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="den movers" tilewidth="8" tileheight="1" tilecount="72" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="movers/eyes_196_00.png" width="8" height="1"/>
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="260"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="260"/>
   <frame tileid="4" duration="260"/>
   <frame tileid="5" duration="260"/>
   <frame tileid="6" duration="260"/>
   <frame tileid="7" duration="260"/>
   <frame tileid="8" duration="260"/>
   <frame tileid="9" duration="260"/>
   <frame tileid="10" duration="260"/>
   <frame tileid="11" duration="260"/>
   <frame tileid="12" duration="260"/>
   <frame tileid="13" duration="260"/>
   <frame tileid="14" duration="260"/>
   <frame tileid="15" duration="260"/>
   <frame tileid="16" duration="260"/>
   <frame tileid="17" duration="260"/>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="movers/eyes_196_01.png" width="8" height="1"/>
 </tile>
 <tile id="2">
  <image source="movers/eyes_196_02.png" width="8" height="1"/>
 </tile>
 <tile id="3">
  <image source="movers/eyes_196_03.png" width="8" height="1"/>
 </tile>
 <tile id="4">
  <image source="movers/eyes_196_04.png" width="8" height="1"/>
 </tile>
 <tile id="5">
  <image source="movers/eyes_196_05.png" width="8" height="1"/>
 </tile>
 <tile id="6">
  <image source="movers/eyes_196_06.png" width="8" height="1"/>
 </tile>
 <tile id="7">
  <image source="movers/eyes_196_07.png" width="8" height="1"/>
 </tile>
 <tile id="8">
  <image source="movers/eyes_196_08.png" width="8" height="1"/>
 </tile>
 <tile id="9">
  <image source="movers/eyes_196_09.png" width="8" height="1"/>
 </tile>
 <tile id="10">
  <image source="movers/eyes_196_10.png" width="8" height="1"/>
 </tile>
 <tile id="11">
  <image source="movers/eyes_196_11.png" width="8" height="1"/>
 </tile>
 <tile id="12">
  <image source="movers/eyes_196_12.png" width="8" height="1"/>
 </tile>
 <tile id="13">
  <image source="movers/eyes_196_13.png" width="8" height="1"/>
 </tile>
 <tile id="14">
  <image source="movers/eyes_196_14.png" width="8" height="1"/>
 </tile>
 <tile id="15">
  <image source="movers/eyes_196_15.png" width="8" height="1"/>
 </tile>
 <tile id="16">
  <image source="movers/eyes_196_16.png" width="8" height="1"/>
 </tile>
 <tile id="17">
  <image source="movers/eyes_196_17.png" width="8" height="1"/>
 </tile>
 <tile id="18">
  <image source="movers/eyes_196_18.png" width="8" height="1"/>
 </tile>
 <tile id="19">
  <image source="movers/eyes_196_19.png" width="8" height="1"/>
 </tile>
 <tile id="20">
  <image source="movers/eyes_196_20.png" width="8" height="1"/>
 </tile>
 <tile id="21">
  <image source="movers/eyes_196_21.png" width="8" height="1"/>
 </tile>
 <tile id="22">
  <image source="movers/eyes_196_22.png" width="8" height="1"/>
 </tile>
 <tile id="23">
  <image source="movers/eyes_196_23.png" width="8" height="1"/>
 </tile>
 <tile id="24">
  <image source="movers/eyes_217_00.png" width="8" height="1"/>
  <animation>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
   <frame tileid="44" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="46" duration="260"/>
   <frame tileid="47" duration="260"/>
  </animation>
 </tile>
 <tile id="25">
  <image source="movers/eyes_217_01.png" width="8" height="1"/>
 </tile>
 <tile id="26">
  <image source="movers/eyes_217_02.png" width="8" height="1"/>
 </tile>
 <tile id="27">
  <image source="movers/eyes_217_03.png" width="8" height="1"/>
 </tile>
 <tile id="28">
  <image source="movers/eyes_217_04.png" width="8" height="1"/>
 </tile>
 <tile id="29">
  <image source="movers/eyes_217_05.png" width="8" height="1"/>
 </tile>
 <tile id="30">
  <image source="movers/eyes_217_06.png" width="8" height="1"/>
 </tile>
 <tile id="31">
  <image source="movers/eyes_217_07.png" width="8" height="1"/>
 </tile>
 <tile id="32">
  <image source="movers/eyes_217_08.png" width="8" height="1"/>
 </tile>
 <tile id="33">
  <image source="movers/eyes_217_09.png" width="8" height="1"/>
 </tile>
 <tile id="34">
  <image source="movers/eyes_217_10.png" width="8" height="1"/>
 </tile>
 <tile id="35">
  <image source="movers/eyes_217_11.png" width="8" height="1"/>
 </tile>
 <tile id="36">
  <image source="movers/eyes_217_12.png" width="8" height="1"/>
 </tile>
 <tile id="37">
  <image source="movers/eyes_217_13.png" width="8" height="1"/>
 </tile>
 <tile id="38">
  <image source="movers/eyes_217_14.png" width="8" height="1"/>
 </tile>
 <tile id="39">
  <image source="movers/eyes_217_15.png" width="8" height="1"/>
 </tile>
 <tile id="40">
  <image source="movers/eyes_217_16.png" width="8" height="1"/>
 </tile>
 <tile id="41">
  <image source="movers/eyes_217_17.png" width="8" height="1"/>
 </tile>
 <tile id="42">
  <image source="movers/eyes_217_18.png" width="8" height="1"/>
 </tile>
 <tile id="43">
  <image source="movers/eyes_217_19.png" width="8" height="1"/>
 </tile>
 <tile id="44">
  <image source="movers/eyes_217_20.png" width="8" height="1"/>
 </tile>
 <tile id="45">
  <image source="movers/eyes_217_21.png" width="8" height="1"/>
 </tile>
 <tile id="46">
  <image source="movers/eyes_217_22.png" width="8" height="1"/>
 </tile>
 <tile id="47">
  <image source="movers/eyes_217_23.png" width="8" height="1"/>
 </tile>
 <tile id="48">
  <image source="movers/eyes_552_00.png" width="8" height="1"/>
  <animation>
   <frame tileid="48" duration="260"/>
   <frame tileid="49" duration="260"/>
   <frame tileid="50" duration="260"/>
   <frame tileid="51" duration="260"/>
   <frame tileid="52" duration="260"/>
   <frame tileid="53" duration="260"/>
   <frame tileid="54" duration="260"/>
   <frame tileid="55" duration="260"/>
   <frame tileid="56" duration="260"/>
   <frame tileid="57" duration="260"/>
   <frame tileid="58" duration="260"/>
   <frame tileid="59" duration="260"/>
   <frame tileid="60" duration="260"/>
   <frame tileid="61" duration="260"/>
   <frame tileid="62" duration="260"/>
   <frame tileid="63" duration="260"/>
   <frame tileid="64" duration="260"/>
   <frame tileid="65" duration="260"/>
   <frame tileid="66" duration="260"/>
   <frame tileid="67" duration="260"/>
   <frame tileid="68" duration="260"/>
   <frame tileid="69" duration="260"/>
   <frame tileid="70" duration="260"/>
   <frame tileid="71" duration="260"/>
  </animation>
 </tile>
 <tile id="49">
  <image source="movers/eyes_552_01.png" width="8" height="1"/>
 </tile>
 <tile id="50">
  <image source="movers/eyes_552_02.png" width="8" height="1"/>
 </tile>
 <tile id="51">
  <image source="movers/eyes_552_03.png" width="8" height="1"/>
 </tile>
 <tile id="52">
  <image source="movers/eyes_552_04.png" width="8" height="1"/>
 </tile>
 <tile id="53">
  <image source="movers/eyes_552_05.png" width="8" height="1"/>
 </tile>
 <tile id="54">
  <image source="movers/eyes_552_06.png" width="8" height="1"/>
 </tile>
 <tile id="55">
  <image source="movers/eyes_552_07.png" width="8" height="1"/>
 </tile>
 <tile id="56">
  <image source="movers/eyes_552_08.png" width="8" height="1"/>
 </tile>
 <tile id="57">
  <image source="movers/eyes_552_09.png" width="8" height="1"/>
 </tile>
 <tile id="58">
  <image source="movers/eyes_552_10.png" width="8" height="1"/>
 </tile>
 <tile id="59">
  <image source="movers/eyes_552_11.png" width="8" height="1"/>
 </tile>
 <tile id="60">
  <image source="movers/eyes_552_12.png" width="8" height="1"/>
 </tile>
 <tile id="61">
  <image source="movers/eyes_552_13.png" width="8" height="1"/>
 </tile>
 <tile id="62">
  <image source="movers/eyes_552_14.png" width="8" height="1"/>
 </tile>
 <tile id="63">
  <image source="movers/eyes_552_15.png" width="8" height="1"/>
 </tile>
 <tile id="64">
  <image source="movers/eyes_552_16.png" width="8" height="1"/>
 </tile>
 <tile id="65">
  <image source="movers/eyes_552_17.png" width="8" height="1"/>
 </tile>
 <tile id="66">
  <image source="movers/eyes_552_18.png" width="8" height="1"/>
 </tile>
 <tile id="67">
  <image source="movers/eyes_552_19.png" width="8" height="1"/>
 </tile>
 <tile id="68">
  <image source="movers/eyes_552_20.png" width="8" height="1"/>
 </tile>
 <tile id="69">
  <image source="movers/eyes_552_21.png" width="8" height="1"/>
 </tile>
 <tile id="70">
  <image source="movers/eyes_552_22.png" width="8" height="1"/>
 </tile>
 <tile id="71">
  <image source="movers/eyes_552_23.png" width="8" height="1"/>
 </tile>
</tileset>
