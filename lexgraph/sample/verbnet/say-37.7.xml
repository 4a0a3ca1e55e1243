<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample in the format of VerbeNet. -->
<VNCLASS ID="say-37.7" ladl="9">
  <MEMBERS>
    <MEMBER name="affirmer"/>
    <MEMBER name="annoncer"/>
    <MEMBER name="avouer"/>
    <MEMBER name="déclarer"/>
    <MEMBER name="dire"/>
    <MEMBER name="écrire"/>
    <MEMBER name="expliquer"/>
    <MEMBER name="raconter"/>
    <MEMBER name="rappeler"/>
    <MEMBER name="répéter"/>
    <MEMBER name="répondre"/>
    <MEMBER name="révéler"/>
    <MEMBER name="signaler"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent"><SELRESTR Value="+" type="animate"/></THEMROLE>
    <THEMROLE type="Topic"/>
    <THEMROLE type="Recipient"><SELRESTR Value="+" type="animate"/></THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP PP.recipient" syntax="Agent V Topic {à} Recipient"/>
      <EXAMPLES><EXAMPLE>Hugo raconte son voyage à Nora</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Topic"/>
        <PREP><SELRESTRS><SELRESTR Value="à"/></SELRESTRS></PREP>
        <NP value="Recipient"/>
      </SYNTAX>
    </FRAME>
    <FRAME>
      <DESCRIPTION primary="NP V PP.recipient que S" syntax="Agent V {à} Recipient Topic"/>
      <EXAMPLES><EXAMPLE>Inès dit à Hugo qu'il neige</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <PREP><SELRESTRS><SELRESTR Value="à"/></SELRESTRS></PREP>
        <NP value="Recipient"/>
        <PIND value="Topic"/>
      </SYNTAX>
    </FRAME>
  </FRAMES>
</VNCLASS>
