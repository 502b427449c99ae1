<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar movers" tilewidth="41" tileheight="148" tilecount="64" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="movers/drip_00.png" width="41" height="148"/>
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
   <frame tileid="5" duration="60"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
   <frame tileid="16" duration="60"/>
   <frame tileid="17" duration="60"/>
   <frame tileid="18" duration="60"/>
   <frame tileid="19" duration="60"/>
   <frame tileid="20" duration="60"/>
   <frame tileid="21" duration="60"/>
   <frame tileid="22" duration="60"/>
   <frame tileid="23" duration="60"/>
   <frame tileid="24" duration="60"/>
   <frame tileid="25" duration="60"/>
   <frame tileid="26" duration="60"/>
   <frame tileid="27" duration="60"/>
   <frame tileid="28" duration="60"/>
   <frame tileid="29" duration="60"/>
   <frame tileid="30" duration="60"/>
   <frame tileid="31" duration="60"/>
   <frame tileid="32" duration="60"/>
   <frame tileid="33" duration="60"/>
   <frame tileid="34" duration="60"/>
   <frame tileid="35" duration="60"/>
   <frame tileid="36" duration="60"/>
   <frame tileid="37" duration="60"/>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="movers/drip_01.png" width="41" height="148"/>
 </tile>
 <tile id="2">
  <image source="movers/drip_02.png" width="41" height="148"/>
 </tile>
 <tile id="3">
  <image source="movers/drip_03.png" width="41" height="148"/>
 </tile>
 <tile id="4">
  <image source="movers/drip_04.png" width="41" height="148"/>
 </tile>
 <tile id="5">
  <image source="movers/drip_05.png" width="41" height="148"/>
 </tile>
 <tile id="6">
  <image source="movers/drip_06.png" width="41" height="148"/>
 </tile>
 <tile id="7">
  <image source="movers/drip_07.png" width="41" height="148"/>
 </tile>
 <tile id="8">
  <image source="movers/drip_08.png" width="41" height="148"/>
 </tile>
 <tile id="9">
  <image source="movers/drip_09.png" width="41" height="148"/>
 </tile>
 <tile id="10">
  <image source="movers/drip_10.png" width="41" height="148"/>
 </tile>
 <tile id="11">
  <image source="movers/drip_11.png" width="41" height="148"/>
 </tile>
 <tile id="12">
  <image source="movers/drip_12.png" width="41" height="148"/>
 </tile>
 <tile id="13">
  <image source="movers/drip_13.png" width="41" height="148"/>
 </tile>
 <tile id="14">
  <image source="movers/drip_14.png" width="41" height="148"/>
 </tile>
 <tile id="15">
  <image source="movers/drip_15.png" width="41" height="148"/>
 </tile>
 <tile id="16">
  <image source="movers/drip_16.png" width="41" height="148"/>
 </tile>
 <tile id="17">
  <image source="movers/drip_17.png" width="41" height="148"/>
 </tile>
 <tile id="18">
  <image source="movers/drip_18.png" width="41" height="148"/>
 </tile>
 <tile id="19">
  <image source="movers/drip_19.png" width="41" height="148"/>
 </tile>
 <tile id="20">
  <image source="movers/drip_20.png" width="41" height="148"/>
 </tile>
 <tile id="21">
  <image source="movers/drip_21.png" width="41" height="148"/>
 </tile>
 <tile id="22">
  <image source="movers/drip_22.png" width="41" height="148"/>
 </tile>
 <tile id="23">
  <image source="movers/drip_23.png" width="41" height="148"/>
 </tile>
 <tile id="24">
  <image source="movers/drip_24.png" width="41" height="148"/>
 </tile>
 <tile id="25">
  <image source="movers/drip_25.png" width="41" height="148"/>
 </tile>
 <tile id="26">
  <image source="movers/drip_26.png" width="41" height="148"/>
 </tile>
 <tile id="27">
  <image source="movers/drip_27.png" width="41" height="148"/>
 </tile>
 <tile id="28">
  <image source="movers/drip_28.png" width="41" height="148"/>
 </tile>
 <tile id="29">
  <image source="movers/drip_29.png" width="41" height="148"/>
 </tile>
 <tile id="30">
  <image source="movers/drip_30.png" width="41" height="148"/>
 </tile>
 <tile id="31">
  <image source="movers/drip_31.png" width="41" height="148"/>
 </tile>
 <tile id="32">
  <image source="movers/drip_32.png" width="41" height="148"/>
 </tile>
 <tile id="33">
  <image source="movers/drip_33.png" width="41" height="148"/>
 </tile>
 <tile id="34">
  <image source="movers/drip_34.png" width="41" height="148"/>
 </tile>
 <tile id="35">
  <image source="movers/drip_35.png" width="41" height="148"/>
 </tile>
 <tile id="36">
  <image source="movers/drip_36.png" width="41" height="148"/>
 </tile>
 <tile id="37">
  <image source="movers/drip_37.png" width="41" height="148"/>
 </tile>
 <tile id="38">
  <image source="movers/drip_38.png" width="41" height="148"/>
 </tile>
 <tile id="39">
  <image source="movers/drip_39.png" width="41" height="148"/>
 </tile>
 <tile id="40">
  <image source="movers/lantern_00.png" width="34" height="61"/>
  <animation>
   <frame tileid="40" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="42" duration="110"/>
   <frame tileid="43" duration="110"/>
   <frame tileid="44" duration="110"/>
   <frame tileid="45" duration="110"/>
   <frame tileid="46" duration="110"/>
   <frame tileid="47" duration="110"/>
   <frame tileid="48" duration="110"/>
   <frame tileid="49" duration="110"/>
   <frame tileid="50" duration="110"/>
   <frame tileid="51" duration="110"/>
   <frame tileid="52" duration="110"/>
   <frame tileid="53" duration="110"/>
   <frame tileid="54" duration="110"/>
   <frame tileid="55" duration="110"/>
   <frame tileid="56" duration="110"/>
   <frame tileid="57" duration="110"/>
   <frame tileid="58" duration="110"/>
   <frame tileid="59" duration="110"/>
   <frame tileid="60" duration="110"/>
   <frame tileid="61" duration="110"/>
   <frame tileid="62" duration="110"/>
   <frame tileid="63" duration="110"/>
  </animation>
 </tile>
 <tile id="41">
  <image source="movers/lantern_01.png" width="34" height="61"/>
 </tile>
 <tile id="42">
  <image source="movers/lantern_02.png" width="34" height="61"/>
 </tile>
 <tile id="43">
  <image source="movers/lantern_03.png" width="34" height="61"/>
 </tile>
 <tile id="44">
  <image source="movers/lantern_04.png" width="34" height="61"/>
 </tile>
 <tile id="45">
  <image source="movers/lantern_05.png" width="34" height="61"/>
 </tile>
 <tile id="46">
  <image source="movers/lantern_06.png" width="34" height="61"/>
 </tile>
 <tile id="47">
  <image source="movers/lantern_07.png" width="34" height="61"/>
 </tile>
 <tile id="48">
  <image source="movers/lantern_08.png" width="34" height="61"/>
 </tile>
 <tile id="49">
  <image source="movers/lantern_09.png" width="34" height="61"/>
 </tile>
 <tile id="50">
  <image source="movers/lantern_10.png" width="34" height="61"/>
 </tile>
 <tile id="51">
  <image source="movers/lantern_11.png" width="34" height="61"/>
 </tile>
 <tile id="52">
  <image source="movers/lantern_12.png" width="34" height="61"/>
 </tile>
 <tile id="53">
  <image source="movers/lantern_13.png" width="34" height="61"/>
 </tile>
 <tile id="54">
  <image source="movers/lantern_14.png" width="34" height="61"/>
 </tile>
 <tile id="55">
  <image source="movers/lantern_15.png" width="34" height="61"/>
 </tile>
 <tile id="56">
  <image source="movers/lantern_16.png" width="34" height="61"/>
 </tile>
 <tile id="57">
  <image source="movers/lantern_17.png" width="34" height="61"/>
 </tile>
 <tile id="58">
  <image source="movers/lantern_18.png" width="34" height="61"/>
 </tile>
 <tile id="59">
  <image source="movers/lantern_19.png" width="34" height="61"/>
 </tile>
 <tile id="60">
  <image source="movers/lantern_20.png" width="34" height="61"/>
 </tile>
 <tile id="61">
  <image source="movers/lantern_21.png" width="34" height="61"/>
 </tile>
 <tile id="62">
  <image source="movers/lantern_22.png" width="34" height="61"/>
 </tile>
 <tile id="63">
  <image source="movers/lantern_23.png" width="34" height="61"/>
 </tile>
</tileset>
