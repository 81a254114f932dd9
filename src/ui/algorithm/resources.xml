<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pipsum/Pipsum/algorithm">
    <file>algorithm-page.ui</file>
    <file>player-view.ui</file>
    <file>race-view.ui</file>
    <file>style.css</file>
    <file>transport.ui</file>
  </gresource>
</gresources>
