<?xml version="1.0"?>
<!-- Arms shed twigs. $1 is a reference's first param. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">30</direction>
        <bulletRef label="white arm"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">60</direction>
          <bulletRef label="white arm"/>
        </fire>
      </action></repeat>
      <wait>260 - 100 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="white arm">
    <speed>2.4</speed>
    <action>
      <repeat><times>6</times><action>
        <wait>14</wait>
        <actionRef label="twig"><param>60</param></actionRef>
        <actionRef label="twig"><param>-60</param></actionRef>
        <actionRef label="twig"><param>180</param></actionRef>
      </action></repeat>
    </action>
  </bullet>

  <action label="twig">
    <fire>
      <direction type="relative">$1</direction>
      <speed>1.1</speed>
      <bulletRef label="cyan ice"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="relative">$1</direction>
        <speed type="sequence">-0.36</speed>
        <bulletRef label="blue ice"/>
      </fire>
    </action></repeat>
  </action>

  <bullet label="cyan ice"><actionRef label="settle"/></bullet>
  <bullet label="blue ice"><actionRef label="settle"/></bullet>

  <action label="settle">
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>110</wait>
    <changeSpeed><speed>1.5</speed><term>90</term></changeSpeed>
  </action>
</bulletml>
