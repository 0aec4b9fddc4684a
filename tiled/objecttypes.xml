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
  <property name="id" type="string" propertytype="MonsterId" default="" />
  <property name="ward" type="string" default="" />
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
  <property name="riddle" type="string" default="" />
  <property name="riddle_ja" type="string" default="" />
  <property name="wards" type="string" default="" />
  <property name="double" type="bool" default="false" />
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
  <property name="theorem" type="string" propertytype="TheoremId" default="" />
  <property name="theorem2" type="string" propertytype="TheoremId" default="" />
  <property name="theorem3" type="string" propertytype="TheoremId" default="" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="gate" color="#40b8e0">
  <property name="condition" type="string" default="" />
  <property name="riddle" type="string" default="" />
  <property name="riddle_ja" type="string" default="" />
  <property name="reads" type="string" propertytype="Reads" default="sum" />
  <property name="roll" type="string" propertytype="Roll" default="" />
  <property name="shuffle" type="bool" default="false" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="lever" color="#80d0f0">
  <property name="value" type="int" default="0" />
  <property name="on" type="bool" default="false" />
  <property name="chance" type="float" default="1" />
  <property name="gate" type="object" default="0" />
  <property name="gate2" type="object" default="0" />
  <property name="gate3" type="object" default="0" />
  <property name="gate4" type="object" default="0" />
 </objecttype>
 <objecttype name="plate" color="#d8b070">
  <property name="value" type="int" default="0" />
  <property name="chance" type="float" default="1" />
  <property name="gate" type="object" default="0" />
  <property name="gate2" type="object" default="0" />
  <property name="gate3" type="object" default="0" />
  <property name="gate4" type="object" default="0" />
 </objecttype>
 <objecttype name="brazier" color="#f08040">
  <property name="value" type="int" default="0" />
  <property name="on" type="bool" default="false" />
  <property name="chance" type="float" default="1" />
  <property name="gate" type="object" default="0" />
  <property name="gate2" type="object" default="0" />
  <property name="gate3" type="object" default="0" />
  <property name="gate4" type="object" default="0" />
 </objecttype>
 <objecttype name="rune_stone" color="#9098f0">
  <property name="condition" type="string" default="" />
  <property name="chance" type="float" default="1" />
  <property name="gate" type="object" default="0" />
  <property name="gate2" type="object" default="0" />
  <property name="gate3" type="object" default="0" />
  <property name="gate4" type="object" default="0" />
 </objecttype>
 <objecttype name="secret" color="#f0f0d0">
  <property name="item" type="string" propertytype="ItemId" default="" />
  <property name="rich" type="bool" default="false" />
  <property name="chance" type="float" default="1" />
 </objecttype>
 <objecttype name="patrol" color="#ff8070" />
</objecttypes>
