<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample in the format of VerbeNet. -->
<VNCLASS ID="other_cos-45.4" ladl="32RA[+N1 V]">
  <MEMBERS>
    <MEMBER name="blanchir"/>
    <MEMBER name="bleuir"/>
    <MEMBER name="brunir"/>
    <MEMBER name="durcir"/>
    <MEMBER name="épaissir"/>
    <MEMBER name="grossir"/>
    <MEMBER name="jaunir"/>
    <MEMBER name="noircir"/>
    <MEMBER name="ramollir"/>
    <MEMBER name="refroidir"/>
    <MEMBER name="rougir"/>
    <MEMBER name="sécher"/>
    <MEMBER name="verdir"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent"/>
    <THEMROLE type="Patient"/>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP" syntax="Agent V Patient"/>
      <EXAMPLES><EXAMPLE>Le gel durcit la terre</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Patient"/>
      </SYNTAX>
    </FRAME>
  </FRAMES>
</VNCLASS>
