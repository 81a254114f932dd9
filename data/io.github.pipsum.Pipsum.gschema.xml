<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.pipsum.Pipsum" path="/io/github/pipsum/Pipsum/">
    <key name="window-width" type="i">
      <default>1200</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="rolls" type="as">
      <default>['2d6']</default>
      <summary>The rolls on show, in dice notation</summary>
    </key>
    <key name="score" type="s">
      <default>'sum'</default>
      <summary>The choice in the Score menu</summary>
      <description>Only “mean” has an effect, since the rolls tell any other score.</description>
    </key>
    <key name="view" type="s">
      <choices>
        <choice value="exactly"/>
        <choice value="at-least"/>
        <choice value="at-most"/>
      </choices>
      <default>'exactly'</default>
      <summary>Which probability the chart shows for each sum</summary>
    </key>
    <key name="form" type="s">
      <choices>
        <choice value="percent"/>
        <choice value="decimal"/>
        <choice value="fraction"/>
      </choices>
      <default>'percent'</default>
      <summary>How probabilities are written in the list</summary>
    </key>
    <key name="log-scale" type="b">
      <default>false</default>
      <summary>Whether the chart has a logarithmic scale</summary>
    </key>
    <key name="outcomes" type="b">
      <default>false</default>
      <summary>Whether the outcomes are shown in place of the chart</summary>
    </key>
    <key name="normal-curve" type="b">
      <default>false</default>
      <summary>Whether the normal curve is drawn over the chart</summary>
    </key>
    <key name="details" type="s">
      <default>'why'</default>
      <summary>The tab beside the selection: “why”, “normal”, “contest” or “table”</summary>
    </key>
    <key name="whole-span" type="b">
      <default>false</default>
      <summary>Whether the chart shows every sum</summary>
    </key>
    <key name="event-a" type="s">
      <default>''</default>
      <summary>The selected event, such as “score &gt;= 9”; empty for the most likely score</summary>
    </key>
    <key name="event-b" type="s">
      <default>''</default>
      <summary>The second event; empty for none</summary>
    </key>
    <key name="relation" type="s">
      <default>'each'</default>
      <summary>What is asked of two events: “each”, “and”, “or” or “given”</summary>
    </key>
    <key name="experiment-view" type="s">
      <default>'chart'</default>
      <summary>The view on the Experiment page</summary>
    </key>
    <key name="show-working" type="b">
      <default>false</default>
      <summary>Whether the χ² test shows its working</summary>
    </key>
    <key name="significance" type="s">
      <default>'5%'</default>
      <summary>The level of the χ² test: “10%”, “5%”, “2.5%”, “1%” or “0.1%”</summary>
    </key>
    <key name="running-chart" type="s">
      <default>'average'</default>
      <summary>What the running chart follows: “average” or “event-a”</summary>
    </key>
    <key name="experiment-summary" type="s">
      <default>'events'</default>
      <summary>The tab above the rolls while there are events: “events” or “test”</summary>
    </key>
    <key name="class-groups" type="u">
      <default>12</default>
      <summary>The groups in a simulated class</summary>
    </key>
    <key name="group-rolls" type="u">
      <default>30</default>
      <summary>The rolls of each group in a simulated class</summary>
    </key>
    <key name="prediction" type="s">
      <default>''</default>
      <summary>The class’s prediction, such as “hands 1d4 0 3 12 1”</summary>
    </key>
    <key name="predict" type="s">
      <default>'off'</default>
      <summary>The prediction being made: “shape”, “hands” or “off”</summary>
    </key>
    <key name="race-length" type="u">
      <default>10</default>
      <summary>The squares in the horse race</summary>
    </key>
    <key name="method" type="s">
      <default>'table'</default>
      <summary>The method on the Algorithm page</summary>
    </key>
    <key name="remember" type="b">
      <default>false</default>
      <summary>Whether the recursion remembers its answers</summary>
    </key>
    <key name="mistake" type="s">
      <default>'none'</default>
      <summary>The mistake on the Algorithm page</summary>
    </key>
    <key name="language" type="s">
      <default>'pseudocode'</default>
      <summary>The language of the code on the Algorithm page</summary>
    </key>
    <key name="each-face" type="b">
      <default>false</default>
      <summary>Whether the player steps into the loop over the faces</summary>
    </key>
    <key name="show-code" type="b">
      <default>false</default>
      <summary>Whether the code is shown while presenting</summary>
    </key>
    <key name="show-average" type="b">
      <default>false</default>
      <summary>Whether the running average is shown while presenting</summary>
    </key>
    <key name="hide-answers" type="b">
      <default>false</default>
      <summary>Whether the theory is hidden</summary>
    </key>
    <key name="page" type="s">
      <default>'distribution'</default>
      <summary>The page on show</summary>
    </key>
    <key name="csv-form" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="comma"/>
        <choice value="semicolon"/>
      </choices>
      <default>'locale'</default>
      <summary>The form of exported CSV files</summary>
      <description>“comma” has commas between fields and a decimal point; “semicolon” has semicolons and a decimal comma; “locale” takes whichever suits the locale.</description>
    </key>
  </schema>
</schemalist>
