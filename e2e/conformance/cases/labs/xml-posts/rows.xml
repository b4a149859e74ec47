<rows>
 <row User="Okafor" Score="7">first <b>post</b></row>
 <row User="Tanaka" Score="-1"/>
</rows>
