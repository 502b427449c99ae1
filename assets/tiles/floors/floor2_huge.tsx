<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor2_huge" tilewidth="288" tileheight="320" tilecount="2" columns="2">
 <tileoffset x="-128" y="128" />
 <image source="floor2_huge.png" width="576" height="320" />
</tileset>