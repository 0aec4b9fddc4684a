<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiletype" tilewidth="16" tileheight="16" tilecount="17" columns="17">
 <image source="tiletype.png" width="272" height="16" />
 <tile id="0" type="floor" />
 <tile id="1" type="wall" />
 <tile id="2" type="start" />
 <tile id="3" type="stairs" />
 <tile id="4" type="water" />
 <tile id="5" type="pit" />
 <tile id="6" type="door" />
 <tile id="7" type="locked_door" />
 <tile id="8" type="spikes" />
 <tile id="9" type="drain" />
 <tile id="10" type="hot_ground" />
 <tile id="11" type="cold_ground" />
 <tile id="12" type="bright_ground" />
 <tile id="13" type="dark_ground" />
 <tile id="14" type="paper" />
 <tile id="15" type="thorns" />
 <tile id="16" type="ice" />
</tileset>
