<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-arbitro">
    <comment>@NAME@ event</comment>
    <comment xml:lang="it">Torneo di @NAME@</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="@ID@"/>
    <glob pattern="*.arbitro"/>
    <!-- SQLite's application id -->
    <magic priority="80"><match type="string" offset="68" value="Arbi"/></magic>
  </mime-type>
</mime-info>
