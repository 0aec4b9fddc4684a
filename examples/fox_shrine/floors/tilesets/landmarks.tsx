<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="landmarks" tilewidth="16" tileheight="16" tilecount="70" columns="14">
 <image source="landmarks.png" width="224" height="80"/>
</tileset>
