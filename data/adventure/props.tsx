<?xml version='1.0' encoding='utf-8'?>
<tileset version="1.10" name="props" tilewidth="192" tileheight="192" tilecount="15" columns="0">
 <tile id="0">
  <image source="props/trunk.png" width="120" height="144" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="74,122 70,130 60,133 50,130 46,122 50,114 60,111 70,114" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="props/crown.png" width="120" height="144" />
 </tile>
 <tile id="2">
  <image source="props/crown-apples.png" width="120" height="144" />
 </tile>
 <tile id="3">
  <image source="props/crown-blossom.png" width="120" height="144" />
 </tile>
 <tile id="4">
  <image source="props/crown-autumn.png" width="120" height="144" />
 </tile>
 <tile id="5">
  <image source="props/cottage.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="18,70 174,70 174,180 18,180" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="props/roof-red.png" width="192" height="192" />
 </tile>
 <tile id="7">
  <image source="props/roof-blue.png" width="192" height="192" />
 </tile>
 <tile id="8">
  <image source="props/bridge.png" width="144" height="108" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 144,0 144,8 0,8" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,90 144,90 144,100 0,100" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image source="props/fountain.png" width="96" height="96" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="90,54 84,70 69,83 48,87 27,83 12,70 6,54 12,38 27,25 48,21 69,25 84,37" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <image source="props/dais.png" width="120" height="120" />
 </tile>
 <tile id="11">
  <image source="props/pillar.png" width="48" height="72" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="40,44 35,60 24,66 13,60 8,44 13,28 24,22 35,28" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="props/rock.png" width="48" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="42,28 37,37 24,41 11,37 6,28 11,19 24,15 37,19" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image source="props/toadstools.png" width="48" height="48" />
 </tile>
 <tile id="14">
  <image source="props/lily.png" width="48" height="48" />
 </tile>
</tileset>
