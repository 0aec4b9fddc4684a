<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="markers" tilewidth="16" tileheight="16" tilecount="10" columns="10">
 <image source="markers.png" width="160" height="16"/>
 <tile id="0" type="monster"/>
 <tile id="1" type="boss"/>
 <tile id="2" type="chest"/>
 <tile id="3" type="item"/>
 <tile id="4" type="key"/>
 <tile id="5" type="sign"/>
 <tile id="6" type="rune_door"/>
 <tile id="7" type="light"/>
 <tile id="8" type="story"/>
 <tile id="9" type="lectern"/>
</tileset>
