<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/playfield">
    <file>packs/classic-games.playfield.json</file>
    <file>packs/classic-tracks.playfield.json</file>
    <file>packs/tour.playfield.json</file>
  </gresource>
</gresources>
