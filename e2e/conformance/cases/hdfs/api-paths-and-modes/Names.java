import java.net.URI;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.*;

public class Names {
  static void show(Callable<Object> call) {
    try {
      System.out.println(call.call());
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  public static void main(String[] args) {
    String[] texts = {"/", ".", "..", "a", "a/", "/a//b/", "a/./b/../c", "../a", "hdfs://h:1", "hdfs://h:1/", "hdfs:///a", "file:///a", "//h/a", "a b", "50%", "a#b", "a?b", "a:b", "/a:b", "./a:b", "C:\\in", "", null};
    for (String text : texts) {
      show(() -> {
        Path p = new Path(text);
        return "[" + p + "] [" + p.getName() + "] " + p.getParent() + " " + p.depth() + " " + p.isAbsolute() + " " + p.toUri() + " " + p.hashCode();
      });
    }
    String[][] pairs = {{"a", "b"}, {"a", "/b"}, {"/", "b"}, {"hdfs://h:1", "b"}, {"hdfs://h:1/a", "/b"}, {"/a", "file:/b"}, {"a", ".."}, {".", "b"}, {"a", ""}, {"a", "b:c"}};
    for (String[] pair : pairs) show(() -> new Path(pair[0], pair[1]));
    show(() -> new Path(new URI("hdfs://h/a%20b#link")) + " " + new Path("/a").suffix(".tmp") + " " + new Path("a").suffix("/b"));
    show(() -> Path.mergePaths(new Path("hdfs://h/a"), new Path("/b")) + " " + Path.getPathWithoutSchemeAndAuthority(new Path("hdfs://h/a")));
    show(() -> new Path("a").makeQualified(new URI("hdfs://h:1"), new Path("/w")) + " " + new Path("a").equals(new Path("./a/")));

    for (String mode : new String[] {"644", "0755", "1777", "u=rwx,g=r", "a+w", "rw-r--r--", "44"}) show(() -> new FsPermission(mode));
    show(() -> new FsPermission((short) 755) + " " + new FsPermission(0640).toOctal() + " " + FsPermission.valueOf("drwxr-x--T").toShort());
    show(() -> new FsPermission(FsAction.ALL, FsAction.READ, FsAction.NONE).applyUMask(new FsPermission("070")));
    show(() -> FsAction.READ_WRITE.implies(FsAction.READ) + " " + FsAction.READ.or(FsAction.EXECUTE) + " " + FsAction.READ.not().SYMBOL);
    show(() -> AclEntry.parseAclSpec("user:alice:rw-,default:group::r-x", true));
  }
}
