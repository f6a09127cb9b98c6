<?xml version="1.0" encoding="UTF-8"?>
<!-- Each type shares *.json with JSON itself at a lower weight, so that only the content claims a file. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-beansnake-level+json">
    <comment>Beansnake level</comment>
    <comment xml:lang="zh_CN">贪吃蛇关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.beansnake.Beansnake"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;beansnake-level&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-beansnake-pack+json">
    <comment>Beansnake pack</comment>
    <comment xml:lang="zh_CN">贪吃蛇关卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.beansnake.Beansnake"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="81">
      <match type="string" offset="0:64" value="&quot;beansnake-pack&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-beansnake-replay+json">
    <comment>Beansnake replay</comment>
    <comment xml:lang="zh_CN">贪吃蛇回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.beansnake.Beansnake"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="81">
      <match type="string" offset="0:64" value="&quot;beansnake-replay&quot;"/>
      <match type="string" offset="0:64" value="&quot;beansnake-match&quot;"/>
    </magic>
  </mime-type>
</mime-info>
