<?xml version='1.0' encoding='utf-8'?>
<tileset version="1.10" name="ground" tilewidth="48" tileheight="48" tilecount="144" columns="16">
 <image source="ground.png" width="768" height="432" />
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 48,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,24 0,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,0 48,48 24,48 24,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 48,48 48,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 0,0 24,0 24,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 48,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,0 0,0 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,48 0,48 0,24 48,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 0,0 0,48 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,48 48,48 48,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 48,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,24 0,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,0 48,48 24,48 24,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 48,48 48,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 0,0 24,0 24,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 48,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,0 0,0 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,48 0,48 0,24 48,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 0,0 0,48 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,48 48,48 48,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="300" />
   <frame tileid="97" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="129" duration="300" />
  </animation>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 48,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="300" />
   <frame tileid="98" duration="300" />
   <frame tileid="114" duration="300" />
   <frame tileid="130" duration="300" />
  </animation>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,24 0,24" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="300" />
   <frame tileid="99" duration="300" />
   <frame tileid="115" duration="300" />
   <frame tileid="131" duration="300" />
  </animation>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="300" />
   <frame tileid="100" duration="300" />
   <frame tileid="116" duration="300" />
   <frame tileid="132" duration="300" />
  </animation>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="300" />
   <frame tileid="101" duration="300" />
   <frame tileid="117" duration="300" />
   <frame tileid="133" duration="300" />
  </animation>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,0 48,48 24,48 24,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="86" duration="300" />
   <frame tileid="102" duration="300" />
   <frame tileid="118" duration="300" />
   <frame tileid="134" duration="300" />
  </animation>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 48,48 48,0 0,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="87" duration="300" />
   <frame tileid="103" duration="300" />
   <frame tileid="119" duration="300" />
   <frame tileid="135" duration="300" />
  </animation>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 0,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="88" duration="300" />
   <frame tileid="104" duration="300" />
   <frame tileid="120" duration="300" />
   <frame tileid="136" duration="300" />
  </animation>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 0,0 24,0 24,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="89" duration="300" />
   <frame tileid="105" duration="300" />
   <frame tileid="121" duration="300" />
   <frame tileid="137" duration="300" />
  </animation>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 48,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,24 10,24 20,28 24,38 24,48 0,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="90" duration="300" />
   <frame tileid="106" duration="300" />
   <frame tileid="122" duration="300" />
   <frame tileid="138" duration="300" />
  </animation>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,48 24,38 28,28 38,24 48,24 48,0 0,0 0,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="91" duration="300" />
   <frame tileid="107" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="139" duration="300" />
  </animation>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,48 0,48 0,24 48,24" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="300" />
   <frame tileid="108" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="140" duration="300" />
  </animation>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,24 38,24 28,20 24,10 24,0 0,0 0,48 48,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="93" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="125" duration="300" />
   <frame tileid="141" duration="300" />
  </animation>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 24,10 20,20 10,24 0,24 0,48 48,48 48,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="94" duration="300" />
   <frame tileid="110" duration="300" />
   <frame tileid="126" duration="300" />
   <frame tileid="142" duration="300" />
  </animation>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,0 48,48 0,48" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="95" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="143" duration="300" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="31">
   <wangcolor name="Path" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="20" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="23" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Paving" type="corner" tile="47">
   <wangcolor name="Paving" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Hedge" type="corner" tile="63">
   <wangcolor name="Hedge" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Wall" type="corner" tile="79">
   <wangcolor name="Wall" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="69" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="95">
   <wangcolor name="Water" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="81" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="84" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="88" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="89" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="91" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
