/** The JDK release whose behaviour the lab follows. */
export const JAVA_VERSION = '17.0.15';
