<?xml version="1.0"?>
<!-- Top actions run side by side, and bullets steer. -->
<bulletml>
  <action label="top-whirl">
    <repeat><times>9999</times><action>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">46.2</direction>
          <bulletRef label="cyan"/>
        </fire>
        <fire>
          <direction type="sequence">45</direction>
          <bulletRef label="blue"/>
        </fire>
      </action></repeat>
      <wait>9 - 4 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-spray">
    <repeat><times>999</times><action>
      <wait>120</wait>
      <repeat><times>12</times><action>
        <fire>
          <direction type="absolute">140 * $rand - 70</direction>
          <bulletRef label="white"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="cyan">
    <speed>2.2</speed>
    <actionRef label="curl"><param>-0.9</param></actionRef>
  </bullet>
  <bullet label="blue">
    <speed>1.6</speed>
    <actionRef label="curl"><param>-1.1</param></actionRef>
  </bullet>
  <action label="curl">
    <changeDirection>
      <direction type="sequence">$1</direction>
      <term>90</term>
    </changeDirection>
  </action>

  <bullet label="white">
    <speed>1 + $rand</speed>
    <action>
      <accel><vertical>3.4</vertical><term>110</term></accel>
    </action>
  </bullet>
</bulletml>
