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
  </gresource>
</gresources>
