<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="monster" color="#e5484d">
  <property name="id" type="string" propertytype="MonsterId" default="" />
  <property name="encounter" type="string" propertytype="EncounterId" default="" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="movement" type="string" propertytype="Movement" default="" />
  <property name="patrol" type="object" default="0" />
  <property name="ward" type="string" default="" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="boss" color="#a01830">
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="chest" color="#f0b030">
  <property name="item" type="string" propertytype="ItemId" default="" />
  <property name="rich" type="bool" default="false" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="item" color="#58c070">
  <property name="item" type="string" propertytype="ItemId" default="" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="key" color="#f5e050">
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="sign" color="#c09868">
  <property name="text" type="string" default="" />
  <property name="text_ja" type="string" default="" />
  <property name="hint" type="string" propertytype="Hint" default="" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="rune_door" color="#a070f0">
  <property name="condition" type="string" default="" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="light" color="#ffd8a0">
  <property name="radius" type="int" default="3" />
  <property name="colour" type="color" default="#ffffc878" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="story" color="#60b0f0">
  <property name="scene" type="string" default="" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="lectern" color="#70e0d0">
  <property name="rare" type="bool" default="false" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="patrol" color="#ff8070" />
</objecttypes>
