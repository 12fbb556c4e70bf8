<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.pentamaze.Pentamaze" path="/io/github/pentamaze/Pentamaze/">
    <key name="window-size" type="(ii)">
      <default>(1180, 760)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="view" type="s">
      <default>'play'</default>
      <summary>The view to show at launch: journey, play, edit or lab</summary>
    </key>
    <key name="code-language" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>The language of the lab’s code: 0 for Python, 1 for JavaScript and 2 for C</summary>
    </key>
    <key name="level" type="s">
      <default>'easy'</default>
      <summary>The level that was shown last: easy, moderate or hard</summary>
    </key>
    <key name="last-maze" type="s">
      <default>''</default>
      <summary>The id of the maze to open at launch, or the URI of its file; empty for the journey’s first</summary>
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
    <key name="kept-apart" type="s">
      <default>''</default>
      <summary>The name under which edits were kept as the window closed, because another window had the maze; to be told at the next launch</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name that new records get</summary>
    </key>
    <key name="token" type="s">
      <default>'blue'</default>
      <summary>The pentagon’s colour, or “knight”, in mazes without a figure of their own</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether Play makes no sounds</summary>
    </key>
    <key name="step-movement" type="b">
      <default>false</default>
      <summary>Whether one key press moves the token one cell</summary>
    </key>
    <key name="show-ghost" type="b">
      <default>true</default>
      <summary>Whether the best run replays as a ghost</summary>
    </key>
    <key name="show-trail" type="b">
      <default>true</default>
      <summary>Whether the token leaves breadcrumbs</summary>
    </key>
    <key name="show-math" type="b">
      <default>false</default>
      <summary>Whether Play shows hit circles and the nearest wall point</summary>
    </key>
    <key name="show-minimap" type="b">
      <default>true</default>
      <summary>Whether a maze that is only partly in view gets a minimap</summary>
    </key>
    <key name="lab-lesson" type="s">
      <default>''</default>
      <summary>The lesson that the Collision Lab opens with</summary>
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
