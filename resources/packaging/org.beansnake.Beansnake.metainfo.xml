<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.beansnake.Beansnake</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Beansnake</name>
  <name xml:lang="zh-CN">贪吃蛇</name>
  <name xml:lang="zh-TW">貪食蛇</name>
  <summary>Eat every bean, alone or against other snakes</summary>
  <summary xml:lang="de">Friss alle Bohnen, allein oder gegen andere Schlangen</summary>
  <summary xml:lang="es">Cómete todas las habas, a solas o contra otras serpientes</summary>
  <summary xml:lang="ja">豆を食べ尽くそう。ひとりでも、対戦でも</summary>
  <summary xml:lang="zh-CN">吃光豆子，独自闯关或多人对战</summary>
  <summary xml:lang="zh-TW">吃光豆子，獨自闖關或多人對戰</summary>
  <description>
    <p>
      Steer a growing snake through gardens, mazes and portals until every bean is eaten, or play
      the classic endless game. Up to four snakes share one keyboard, and an autopilot shows how to
      fill the whole board.
    </p>
    <p>
      The level editor works out, as you draw, whether a level can be won and in how few moves. A
      level travels to a friend as one line of text.
    </p>
  </description>
  <launchable type="desktop-id">org.beansnake.Beansnake.desktop</launchable>
  <provides>
    <binary>beansnake</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
