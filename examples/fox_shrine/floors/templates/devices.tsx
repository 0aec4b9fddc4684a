<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="devices" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="devices.png" width="96" height="16"/>
 <tile id="0" type="gate"/>
 <tile id="1" type="lever"/>
 <tile id="2" type="plate"/>
 <tile id="3" type="brazier"/>
 <tile id="4" type="rune_stone"/>
 <tile id="5" type="secret"/>
</tileset>
