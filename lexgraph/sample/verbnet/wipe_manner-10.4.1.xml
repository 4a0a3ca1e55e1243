<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample in the format of VerbeNet. -->
<VNCLASS ID="wipe_manner-10.4.1" ladl="32C">
  <MEMBERS>
    <MEMBER name="astiquer"/>
    <MEMBER name="balayer"/>
    <MEMBER name="brosser"/>
    <MEMBER name="cirer"/>
    <MEMBER name="essuyer"/>
    <MEMBER name="frotter"/>
    <MEMBER name="gratter"/>
    <MEMBER name="laver"/>
    <MEMBER name="nettoyer"/>
    <MEMBER name="polir"/>
    <MEMBER name="repasser"/>
    <MEMBER name="rincer"/>
    <MEMBER name="savonner"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent"><SELRESTR Value="+" type="animate"/></THEMROLE>
    <THEMROLE type="Patient"/>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP" syntax="Agent V Patient"/>
      <EXAMPLES><EXAMPLE>Le serveur essuie le comptoir</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Patient"/>
      </SYNTAX>
    </FRAME>
  </FRAMES>
</VNCLASS>
