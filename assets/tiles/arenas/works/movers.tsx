<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="works movers" tilewidth="258" tileheight="96" tilecount="60" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="movers/train_00.png" width="258" height="96"/>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="21" duration="110"/>
   <frame tileid="22" duration="110"/>
   <frame tileid="23" duration="110"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="movers/train_01.png" width="258" height="96"/>
 </tile>
 <tile id="2">
  <image source="movers/train_02.png" width="258" height="96"/>
 </tile>
 <tile id="3">
  <image source="movers/train_03.png" width="258" height="96"/>
 </tile>
 <tile id="4">
  <image source="movers/train_04.png" width="258" height="96"/>
 </tile>
 <tile id="5">
  <image source="movers/train_05.png" width="258" height="96"/>
 </tile>
 <tile id="6">
  <image source="movers/train_06.png" width="258" height="96"/>
 </tile>
 <tile id="7">
  <image source="movers/train_07.png" width="258" height="96"/>
 </tile>
 <tile id="8">
  <image source="movers/train_08.png" width="258" height="96"/>
 </tile>
 <tile id="9">
  <image source="movers/train_09.png" width="258" height="96"/>
 </tile>
 <tile id="10">
  <image source="movers/train_10.png" width="258" height="96"/>
 </tile>
 <tile id="11">
  <image source="movers/train_11.png" width="258" height="96"/>
 </tile>
 <tile id="12">
  <image source="movers/train_12.png" width="258" height="96"/>
 </tile>
 <tile id="13">
  <image source="movers/train_13.png" width="258" height="96"/>
 </tile>
 <tile id="14">
  <image source="movers/train_14.png" width="258" height="96"/>
 </tile>
 <tile id="15">
  <image source="movers/train_15.png" width="258" height="96"/>
 </tile>
 <tile id="16">
  <image source="movers/train_16.png" width="258" height="96"/>
 </tile>
 <tile id="17">
  <image source="movers/train_17.png" width="258" height="96"/>
 </tile>
 <tile id="18">
  <image source="movers/train_18.png" width="258" height="96"/>
 </tile>
 <tile id="19">
  <image source="movers/train_19.png" width="258" height="96"/>
 </tile>
 <tile id="20">
  <image source="movers/train_20.png" width="258" height="96"/>
 </tile>
 <tile id="21">
  <image source="movers/train_21.png" width="258" height="96"/>
 </tile>
 <tile id="22">
  <image source="movers/train_22.png" width="258" height="96"/>
 </tile>
 <tile id="23">
  <image source="movers/train_23.png" width="258" height="96"/>
 </tile>
 <tile id="24">
  <image source="movers/pistons_00.png" width="113" height="84"/>
  <animation>
   <frame tileid="24" duration="75"/>
   <frame tileid="25" duration="75"/>
   <frame tileid="26" duration="75"/>
   <frame tileid="27" duration="75"/>
   <frame tileid="28" duration="75"/>
   <frame tileid="29" duration="75"/>
   <frame tileid="30" duration="75"/>
   <frame tileid="31" duration="75"/>
   <frame tileid="32" duration="75"/>
   <frame tileid="33" duration="75"/>
   <frame tileid="34" duration="75"/>
   <frame tileid="35" duration="75"/>
   <frame tileid="36" duration="75"/>
   <frame tileid="37" duration="75"/>
   <frame tileid="38" duration="75"/>
   <frame tileid="39" duration="75"/>
  </animation>
 </tile>
 <tile id="25">
  <image source="movers/pistons_01.png" width="113" height="84"/>
 </tile>
 <tile id="26">
  <image source="movers/pistons_02.png" width="113" height="84"/>
 </tile>
 <tile id="27">
  <image source="movers/pistons_03.png" width="113" height="84"/>
 </tile>
 <tile id="28">
  <image source="movers/pistons_04.png" width="113" height="84"/>
 </tile>
 <tile id="29">
  <image source="movers/pistons_05.png" width="113" height="84"/>
 </tile>
 <tile id="30">
  <image source="movers/pistons_06.png" width="113" height="84"/>
 </tile>
 <tile id="31">
  <image source="movers/pistons_07.png" width="113" height="84"/>
 </tile>
 <tile id="32">
  <image source="movers/pistons_08.png" width="113" height="84"/>
 </tile>
 <tile id="33">
  <image source="movers/pistons_09.png" width="113" height="84"/>
 </tile>
 <tile id="34">
  <image source="movers/pistons_10.png" width="113" height="84"/>
 </tile>
 <tile id="35">
  <image source="movers/pistons_11.png" width="113" height="84"/>
 </tile>
 <tile id="36">
  <image source="movers/pistons_12.png" width="113" height="84"/>
 </tile>
 <tile id="37">
  <image source="movers/pistons_13.png" width="113" height="84"/>
 </tile>
 <tile id="38">
  <image source="movers/pistons_14.png" width="113" height="84"/>
 </tile>
 <tile id="39">
  <image source="movers/pistons_15.png" width="113" height="84"/>
 </tile>
 <tile id="40">
  <image source="movers/steam_00.png" width="23" height="47"/>
  <animation>
   <frame tileid="40" duration="90"/>
   <frame tileid="41" duration="90"/>
   <frame tileid="42" duration="90"/>
   <frame tileid="43" duration="90"/>
   <frame tileid="44" duration="90"/>
   <frame tileid="45" duration="90"/>
   <frame tileid="46" duration="90"/>
   <frame tileid="47" duration="90"/>
   <frame tileid="48" duration="90"/>
   <frame tileid="49" duration="90"/>
   <frame tileid="50" duration="90"/>
   <frame tileid="51" duration="90"/>
   <frame tileid="52" duration="90"/>
   <frame tileid="53" duration="90"/>
   <frame tileid="54" duration="90"/>
   <frame tileid="55" duration="90"/>
   <frame tileid="56" duration="90"/>
   <frame tileid="57" duration="90"/>
   <frame tileid="58" duration="90"/>
   <frame tileid="59" duration="90"/>
  </animation>
 </tile>
 <tile id="41">
  <image source="movers/steam_01.png" width="23" height="47"/>
 </tile>
 <tile id="42">
  <image source="movers/steam_02.png" width="23" height="47"/>
 </tile>
 <tile id="43">
  <image source="movers/steam_03.png" width="23" height="47"/>
 </tile>
 <tile id="44">
  <image source="movers/steam_04.png" width="23" height="47"/>
 </tile>
 <tile id="45">
  <image source="movers/steam_05.png" width="23" height="47"/>
 </tile>
 <tile id="46">
  <image source="movers/steam_06.png" width="23" height="47"/>
 </tile>
 <tile id="47">
  <image source="movers/steam_07.png" width="23" height="47"/>
 </tile>
 <tile id="48">
  <image source="movers/steam_08.png" width="23" height="47"/>
 </tile>
 <tile id="49">
  <image source="movers/steam_09.png" width="23" height="47"/>
 </tile>
 <tile id="50">
  <image source="movers/steam_10.png" width="23" height="47"/>
 </tile>
 <tile id="51">
  <image source="movers/steam_11.png" width="23" height="47"/>
 </tile>
 <tile id="52">
  <image source="movers/steam_12.png" width="23" height="47"/>
 </tile>
 <tile id="53">
  <image source="movers/steam_13.png" width="23" height="47"/>
 </tile>
 <tile id="54">
  <image source="movers/steam_14.png" width="23" height="47"/>
 </tile>
 <tile id="55">
  <image source="movers/steam_15.png" width="23" height="47"/>
 </tile>
 <tile id="56">
  <image source="movers/steam_16.png" width="23" height="47"/>
 </tile>
 <tile id="57">
  <image source="movers/steam_17.png" width="23" height="47"/>
 </tile>
 <tile id="58">
  <image source="movers/steam_18.png" width="23" height="47"/>
 </tile>
 <tile id="59">
  <image source="movers/steam_19.png" width="23" height="47"/>
 </tile>
</tileset>
