<catalog>
  <book id="b1" lang='en'>
    <title>Pigs &amp; Hives</title>
    <author>Okafor</author><author>Lindqvist</author>
    <!-- out of print -->
    <note><![CDATA[a < b]]></note>
  </book>
  <book id="b2"><title>Caf&#233; Data</title><author>Okafor</author><note/></book>
</catalog>
