// The entries of a class path as the user wrote them.

/** An empty entry means the current folder. */
export const splitClassPath = (text: string): string[] => text.split(':').map((entry) => entry || '.');

const HADOOP_JAR = /(^|\/)hadoop[^/]*\.jar$/i;
/** All jars of a folder inside an installation, but not of just any folder in the home of the user `hadoop`. */
const HADOOP_FOLDER = /(?<!^\/home)\/hadoop[^/]*\/(.+\/)?\*$/i;

/** Manuals name the jars of whatever Hadoop their author had, wherever it was. They all mean the lab's. */
export const namesHadoop = (path: string): boolean => HADOOP_JAR.test(path) || HADOOP_FOLDER.test(path);
