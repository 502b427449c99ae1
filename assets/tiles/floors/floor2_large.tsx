<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="floor2_large" tilewidth="128" tileheight="160" tilecount="5" columns="5">
 <tileoffset x="-48" y="48" />
 <image source="floor2_large.png" width="640" height="160" />
</tileset>