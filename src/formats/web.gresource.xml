<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pentamaze/Pentamaze">
    <file>web/page.html</file>
    <file>web/page.js</file>
    <file>web/rules.js</file>
  </gresource>
</gresources>
