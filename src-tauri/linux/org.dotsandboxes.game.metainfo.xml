<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dotsandboxes.game</id>
  <name>Dots and Boxes</name>
  <summary>Draw lines, close boxes and learn the real game</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.dotsandboxes">
    <name>The Dots and Boxes authors</name>
  </developer>
  <developer_name>The Dots and Boxes authors</developer_name>
  <description>
    <p>
      Take turns to join two dots. Whoever draws the fourth side of a box wins it and moves again,
      and whoever has more boxes at the end wins the game.
    </p>
    <p>
      Play a friend or 23 computer opponents, with a coach that teaches the real game.
      It works offline and needs no account.
    </p>
  </description>
  <launchable type="desktop-id">dots-and-boxes.desktop</launchable>
  <provides>
    <binary>dots-and-boxes</binary>
    <binary>dots</binary>
    <mediatype>x-scheme-handler/dotsandboxes</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
