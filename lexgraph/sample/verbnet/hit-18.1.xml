<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample in the format of VerbeNet. -->
<VNCLASS ID="hit-18.1" ladl="32C">
  <MEMBERS>
    <MEMBER name="frapper"/>
    <MEMBER name="heurter"/>
    <MEMBER name="piquer"/>
    <MEMBER name="toucher"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent"><SELRESTR Value="+" type="animate"/></THEMROLE>
    <THEMROLE type="Patient"/>
    <THEMROLE type="Instrument"/>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP" syntax="Agent V Patient"/>
      <EXAMPLES><EXAMPLE>Le forgeron frappe l'enclume</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Patient"/>
      </SYNTAX>
    </FRAME>
  </FRAMES>
  <SUBCLASSES>
    <VNSUBCLASS ID="hit-18.1-1">
      <MEMBERS>
        <MEMBER name="briser"/>
        <MEMBER name="déchirer"/>
        <MEMBER name="écraser"/>
        <MEMBER name="froisser"/>
      </MEMBERS>
      <THEMROLES>
      </THEMROLES>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP PP.instrument" syntax="Agent V Patient {avec} Instrument"/>
          <EXAMPLES><EXAMPLE>Le cuisinier écrase l'ail avec un pilon</EXAMPLE></EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Patient"/>
            <PREP><SELRESTRS><SELRESTR Value="avec"/></SELRESTRS></PREP>
            <NP value="Instrument"/>
          </SYNTAX>
        </FRAME>
      </FRAMES>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
