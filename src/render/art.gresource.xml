<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pentamaze/Pentamaze">
    <file>sprites/hero.png</file>
    <file>sprites/sword.png</file>
    <file>sprites/villager.png</file>
    <file>sprites/sage.png</file>
    <file>sprites/slime.png</file>
    <file>sprites/beetle.png</file>
    <file>sprites/drone.png</file>
    <file>sprites/explosion.png</file>
    <file>stickers/apple-tree.png</file>
    <file>stickers/autumn-tree.png</file>
    <file>stickers/blossom-tree.png</file>
    <file>stickers/blue-house.png</file>
    <file>stickers/bridge.png</file>
    <file>stickers/flowers.png</file>
    <file>stickers/fountain.png</file>
    <file>stickers/hedge.png</file>
    <file>stickers/lily.png</file>
    <file>stickers/pillar.png</file>
    <file>stickers/red-house.png</file>
    <file>stickers/rock.png</file>
    <file>stickers/star.png</file>
    <file>stickers/toadstools.png</file>
    <file>stickers/tree.png</file>
  </gresource>
</gresources>
