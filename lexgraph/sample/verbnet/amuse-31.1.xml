<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample in the format of VerbeNet. -->
<VNCLASS ID="amuse-31.1" ladl="4">
  <MEMBERS>
    <MEMBER name="affliger"/>
    <MEMBER name="agacer"/>
    <MEMBER name="alarmer"/>
    <MEMBER name="amuser"/>
    <MEMBER name="angoisser"/>
    <MEMBER name="animer"/>
    <MEMBER name="asphyxier"/>
    <MEMBER name="attrister"/>
    <MEMBER name="blesser"/>
    <MEMBER name="briser"/>
    <MEMBER name="captiver"/>
    <MEMBER name="charmer"/>
    <MEMBER name="choquer"/>
    <MEMBER name="complexer"/>
    <MEMBER name="consterner"/>
    <MEMBER name="crever"/>
    <MEMBER name="culpabiliser"/>
    <MEMBER name="décevoir"/>
    <MEMBER name="déchirer"/>
    <MEMBER name="déconcerter"/>
    <MEMBER name="déprimer"/>
    <MEMBER name="déranger"/>
    <MEMBER name="dérouter"/>
    <MEMBER name="désespérer"/>
    <MEMBER name="désoler"/>
    <MEMBER name="distraire"/>
    <MEMBER name="éblouir"/>
    <MEMBER name="ébranler"/>
    <MEMBER name="écraser"/>
    <MEMBER name="effrayer"/>
    <MEMBER name="émerveiller"/>
    <MEMBER name="ennuyer"/>
    <MEMBER name="enrager"/>
    <MEMBER name="épuiser"/>
    <MEMBER name="étonner"/>
    <MEMBER name="étouffer"/>
    <MEMBER name="exaspérer"/>
    <MEMBER name="fasciner"/>
    <MEMBER name="fatiguer"/>
    <MEMBER name="frapper"/>
    <MEMBER name="froisser"/>
    <MEMBER name="gêner"/>
    <MEMBER name="heurter"/>
    <MEMBER name="impressionner"/>
    <MEMBER name="indigner"/>
    <MEMBER name="inquiéter"/>
    <MEMBER name="intimider"/>
    <MEMBER name="intriguer"/>
    <MEMBER name="irriter"/>
    <MEMBER name="lasser"/>
    <MEMBER name="offusquer"/>
    <MEMBER name="paniquer"/>
    <MEMBER name="piquer"/>
    <MEMBER name="rassurer"/>
    <MEMBER name="ravir"/>
    <MEMBER name="réjouir"/>
    <MEMBER name="remuer"/>
    <MEMBER name="ronger"/>
    <MEMBER name="secouer"/>
    <MEMBER name="séduire"/>
    <MEMBER name="stupéfier"/>
    <MEMBER name="suffoquer"/>
    <MEMBER name="surprendre"/>
    <MEMBER name="toucher"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Experiencer"><SELRESTR Value="+" type="animate"/></THEMROLE>
    <THEMROLE type="Stimulus"/>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP" syntax="Stimulus V Experiencer"/>
      <EXAMPLES><EXAMPLE>La neige ravit les écoliers</EXAMPLE></EXAMPLES>
      <SYNTAX>
        <NP value="Stimulus"/>
        <VERB/>
        <NP value="Experiencer"/>
      </SYNTAX>
    </FRAME>
  </FRAMES>
</VNCLASS>
