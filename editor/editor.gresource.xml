<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/playfield">
    <file>ui/generator.ui</file>
    <file>ui/inspector.ui</file>
    <file>ui/level-list.ui</file>
    <file>ui/report.ui</file>
    <file>ui/resizer.ui</file>
    <file>ui/status-bar.ui</file>
    <file>ui/timeline.ui</file>
    <file>ui/tracer.ui</file>
    <file>ui/welcome.ui</file>
    <file>ui/window.ui</file>
    <file>ui/workspace.ui</file>
  </gresource>
</gresources>
