<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must look like a reversed domain. "local" is reserved, and so claims nobody's. -->
  <id>local.orxdesk.orxdesk</id>
  <name>orxdesk</name>
  <summary>Character and campaign manager for game masters</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The orxdesk contributors</developer_name>
  <description>
    <p>
      Make characters, prepare adventures, run scenes at the table, print sheets, and turn the seasons on a map. It
      plays ORX, Into the Odd, Torg (1990), a seasonal domain game, and games of your own.
    </p>
    <p>A campaign is one offline file. Every action is saved at once, and Undo has no limit and outlives a restart.</p>
  </description>
  <launchable type="desktop-id">orxdesk.desktop</launchable>
  <provides>
    <binary>orxdesk</binary>
    <mediatype>application/x-orxdesk</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
