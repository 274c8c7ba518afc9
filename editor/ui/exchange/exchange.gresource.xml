<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/playfield/ui/exchange">
    <file>export-dialog.ui</file>
    <file>import-dialog.ui</file>
    <file>import-preview.ui</file>
    <file>picture-controls.ui</file>
    <file>sheet-controls.ui</file>
  </gresource>
</gresources>
