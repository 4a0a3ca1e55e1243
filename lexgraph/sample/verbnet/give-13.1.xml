<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample in the format of VerbeNet. -->
<VNCLASS ID="give-13.1" ladl="36DT[+N2 bénéficiaire]">
  <MEMBERS>
    <MEMBER name="céder"/>
    <MEMBER name="confier"/>
    <MEMBER name="donner"/>
    <MEMBER name="fournir"/>
    <MEMBER name="léguer"/>
    <MEMBER name="livrer"/>
    <MEMBER name="louer"/>
    <MEMBER name="offrir"/>
    <MEMBER name="prêter"/>
    <MEMBER name="remettre"/>
    <MEMBER name="rendre"/>
    <MEMBER name="vendre"/>
    <MEMBER name="verser"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent"><SELRESTR Value="+" type="animate"/></THEMROLE>
    <THEMROLE type="Theme"/>
    <THEMROLE type="Recipient"><SELRESTR Value="+" type="animate"/></THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP PP.recipient" syntax="Agent V Theme {à} Recipient"/>
      <EXAMPLES><EXAMPLE>Nora prête son vélo à Inès</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Theme"/>
        <PREP><SELRESTRS><SELRESTR Value="à"/></SELRESTRS></PREP>
        <NP value="Recipient"/>
      </SYNTAX>
    </FRAME>
  </FRAMES>
</VNCLASS>
