<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pipsum/Pipsum/distribution">
    <file>contest-panel.ui</file>
    <file>details.ui</file>
    <file>distribution-page.ui</file>
    <file>exact-count.ui</file>
    <file>selection-panel.ui</file>
  </gresource>
</gresources>
