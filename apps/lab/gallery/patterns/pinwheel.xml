<?xml version="1.0"?>
<!-- A "sequence" adds to the last shot's direction. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">98 - 2 * $rank</direction>
          <bullet label="gold"><speed>1.9</speed></bullet>
        </fire>
        <fire>
          <direction type="sequence">-4</direction>
          <bullet label="red"><speed>1.7</speed></bullet>
        </fire>
        <fire>
          <direction type="sequence">-1.6</direction>
          <bullet label="violet"><speed>1.5</speed></bullet>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
