<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pipsum/Pipsum/experiment">
    <file>experiment-page.ui</file>
    <file>fit-panel.ui</file>
    <file>import-dialog.ui</file>
    <file>style.css</file>
    <file>throw-bar.ui</file>
  </gresource>
</gresources>
