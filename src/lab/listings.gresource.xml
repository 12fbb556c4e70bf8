<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pentamaze/Pentamaze">
    <file>listings/any-moving.txt</file>
    <file>listings/any-pair.txt</file>
    <file>listings/balls.txt</file>
    <file>listings/bounce.txt</file>
    <file>listings/boxes.txt</file>
    <file>listings/circle-box.txt</file>
    <file>listings/circle-wall.txt</file>
    <file>listings/circles.txt</file>
    <file>listings/end.txt</file>
    <file>listings/gap.txt</file>
    <file>listings/impact.txt</file>
    <file>listings/many-walls.txt</file>
    <file>listings/moving.txt</file>
    <file>listings/nearest.txt</file>
    <file>listings/point-in-shape.txt</file>
    <file>listings/polygons.txt</file>
    <file>listings/rays.txt</file>
    <file>listings/segments.txt</file>
    <file>listings/shadows.txt</file>
  </gresource>
</gresources>
