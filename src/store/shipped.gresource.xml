<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by build-aux/update-journey. -->
<gresources>
  <gresource prefix="/io/github/pentamaze/Pentamaze">
    <file>journey/10-setting-out.mazepack</file>
    <file>journey/50-winding-ways.mazepack</file>
    <file>journey/90-great-mazes.mazepack</file>
    <file>mazes/citadel.maze</file>
    <file>mazes/crystal.maze</file>
    <file>mazes/first-steps.maze</file>
    <file>mazes/five-fold.maze</file>
    <file>mazes/golden-star.maze</file>
    <file>mazes/old-town.maze</file>
    <file>mazes/ripples.maze</file>
    <file>mazes/snail-shell.maze</file>
    <file>mazes/whirlpool.maze</file>
    <file>mazes/zigzag.maze</file>
  </gresource>
</gresources>
