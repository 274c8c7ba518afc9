<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/playfield">
    <file>style.css</file>
    <file>icons/scalable/actions/tool-brush-symbolic.svg</file>
    <file>icons/scalable/actions/tool-eraser-symbolic.svg</file>
    <file>icons/scalable/actions/tool-fill-symbolic.svg</file>
    <file>icons/scalable/actions/tool-goal-symbolic.svg</file>
    <file>icons/scalable/actions/tool-hazard-symbolic.svg</file>
    <file>icons/scalable/actions/tool-lattice-symbolic.svg</file>
    <file>icons/scalable/actions/tool-line-symbolic.svg</file>
    <file>icons/scalable/actions/tool-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/tool-route-symbolic.svg</file>
    <file>icons/scalable/actions/tool-start-symbolic.svg</file>
    <file>icons/scalable/apps/playfield.svg</file>
  </gresource>
</gresources>
