<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.pentamaze.Pentamaze" path="/io/github/pentamaze/Pentamaze/">
    <key name="last-maze" type="s">
      <default>'shipped-first-steps'</default>
      <summary>The id of the maze to open at launch</summary>
    </key>
    <key name="last-easy" type="s">
      <default>''</default>
      <summary>The id of the easy maze that was used last</summary>
    </key>
    <key name="last-moderate" type="s">
      <default>''</default>
      <summary>The id of the moderate maze that was used last</summary>
    </key>
    <key name="last-hard" type="s">
      <default>''</default>
      <summary>The id of the hard maze that was used last</summary>
    </key>
    <key name="snap-to-grid" type="b">
      <default>false</default>
      <summary>Whether the editor shows a grid and snaps to it</summary>
    </key>
    <key name="grid-spacing" type="d">
      <range min="1" max="100000"/>
      <default>50</default>
      <summary>The spacing of that grid, in the maze’s units</summary>
    </key>
  </schema>
</schemalist>
