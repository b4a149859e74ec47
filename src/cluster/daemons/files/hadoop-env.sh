# Install guides have you set JAVA_HOME here. This lab needs nothing in this file, and does not read it.
