<?xml version="1.0" encoding="UTF-8"?>
<!-- Each is a group of playfield/preferences.ini in the user's configuration folder. -->
<schemalist>
  <!-- The group "player". -->
  <schema id="app.playfield.Player">
    <key name="volume" type="i">
      <range min="0" max="100"/>
      <default>80</default>
      <summary>The volume, in percent</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether the games are silent</summary>
    </key>
    <key name="ghost" type="b">
      <default>true</default>
      <summary>Whether the best run goes along as a ghost</summary>
    </key>
    <key name="keys" type="a{sas}">
      <default>{}</default>
      <summary>The names of the keys for each control that has been rebound</summary>
    </key>
  </schema>

  <!-- A group for each game, by its id. -->
  <schema id="app.playfield.Game">
    <key name="controls-known" type="b">
      <default>false</default>
      <summary>Whether the game's controls have been shown and used</summary>
    </key>
    <key name="switches" type="a{sb}">
      <default>{}</default>
      <summary>Those of the game's switches, such as its camera, that have been set</summary>
    </key>
  </schema>

  <!-- A group for each program, by its application id. -->
  <schema id="app.playfield.Window">
    <key name="size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The size of the window that was closed last, or zero for the usual one</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether that window was maximized</summary>
    </key>
  </schema>
</schemalist>
