import java.io.*;
import java.net.URI;
import java.net.URL;
import java.security.PrivilegedExceptionAction;
import java.util.*;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.*;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.security.UserGroupInformation;

/** Prints what each call returns or throws, on the file system that is named. */
public class Tour {
  static FileSystem fs;

  static void show(String label, Callable<Object> call) {
    String result;
    try {
      result = String.valueOf(call.call());
    } catch (Exception e) {
      result = e.getClass().getSimpleName() + ": " + String.valueOf(e.getMessage()).split("\n")[0];
    }
    System.out.println(label + " -> " + result.replaceAll("DFSClient_\\S+", "CLIENT").replaceAll("inode \\d+", "inode"));
  }

  static Path p(String name) { return new Path("tour/" + name); }

  static String write(String name, String text) throws IOException {
    try (FSDataOutputStream out = fs.create(p(name))) {
      out.writeBytes(text);
      return "wrote " + out.getPos();
    }
  }

  static String read(String name) throws IOException {
    try (FSDataInputStream in = fs.open(p(name))) { return new String(in.readAllBytes()); }
  }

  static String names(FileStatus[] statuses) {
    if (statuses == null) return null;
    TreeSet<String> names = new TreeSet<>();
    for (FileStatus status : statuses) names.add(status.getPath().toString());
    return names.toString();
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    fs = FileSystem.get(URI.create(args[0]), conf);
    boolean isHdfs = fs.getScheme().equals("hdfs");
    show("uri", () -> fs.getUri() + " " + fs.getScheme() + " " + fs.getWorkingDirectory() + " " + fs.getHomeDirectory());
    show("defaults", () -> fs.getDefaultBlockSize(p("a")) + " " + fs.getDefaultReplication(p("a")));
    show("shared", () -> fs == FileSystem.get(URI.create(args[0]), conf));

    show("create", () -> write("a", "alpha beta"));
    show("create deep", () -> write("d/e/f", "deep"));
    show("create, no overwrite", () -> fs.create(p("a"), false));
    show("create over a directory", () -> fs.create(p("d")));
    show("create below a file", () -> fs.create(p("a/x")));
    show("createNewFile", () -> fs.createNewFile(p("empty")) + " " + fs.createNewFile(p("empty")));
    show("create with flags", () -> { fs.create(p("flagged"), new FsPermission("640"), EnumSet.of(CreateFlag.CREATE), 4096, (short) 2, 1L << 20, null).close(); FileStatus s = fs.getFileStatus(p("flagged")); return s.getPermission() + " " + s.getReplication() + " " + s.getBlockSize(); });
    show("createNonRecursive", () -> fs.createNonRecursive(p("no/parent"), true, 4096, (short) 1, 1L << 20, null));
    show("mkdirs twice", () -> fs.mkdirs(p("m")) + " " + fs.mkdirs(p("m")));
    show("mkdirs over a file", () -> fs.mkdirs(p("a")));
    show("mkdirs below a file", () -> fs.mkdirs(p("a/x")));
    show("mkdirs with a mode", () -> fs.mkdirs(p("open"), new FsPermission((short) 0777)) + " " + fs.getFileStatus(p("open")).getPermission());
    show("mkdirs past the umask", () -> FileSystem.mkdirs(fs, p("wide"), new FsPermission((short) 0777)) + " " + fs.getFileStatus(p("wide")).getPermission());

    show("open nothing", () -> fs.open(p("nothing")));
    show("open a directory", () -> fs.open(p("d")));
    show("status of nothing", () -> fs.getFileStatus(p("nothing")));
    if (isHdfs) show("status as text", () -> fs.getFileStatus(p("a")).toString().replaceAll("time=\\d+|owner=\\w+|group=\\w+", ""));
    show("list nothing", () -> fs.listStatus(p("nothing")));
    show("list a file", () -> names(fs.listStatus(p("a"))));
    show("list with a filter", () -> names(fs.listStatus(p(""), path -> path.getName().length() == 1)));
    show("glob", () -> names(fs.globStatus(p("{a,d}*"))) + " " + names(fs.globStatus(p("z*"))) + " " + names(fs.globStatus(p("z"))));
    show("listFiles", () -> { TreeSet<String> all = new TreeSet<>(); for (RemoteIterator<LocatedFileStatus> i = fs.listFiles(p("d"), true); i.hasNext(); ) { LocatedFileStatus s = i.next(); all.add(s.getPath().getName() + " " + s.getBlockLocations()[0]); } return all; });
    show("summary", () -> fs.getContentSummary(p("d")));
    show("locations", () -> Arrays.toString(fs.getFileBlockLocations(p("a"), 0, 5)) + Arrays.toString(fs.getFileBlockLocations(p("a"), 50, 5)) + Arrays.toString(fs.getFileBlockLocations(p("empty"), 0, 5)));
    show("checksum", () -> fs.getFileChecksum(p("a")));

    FSDataInputStream in = fs.open(p("a"));
    byte[] four = new byte[4];
    show("seek", () -> { in.seek(6); return (char) in.read() + " " + in.getPos() + " " + in.available(); });
    show("read at", () -> in.read(1, four, 0, 4) + " " + new String(four) + " " + in.getPos() + " " + in.read(50, four, 0, 4));
    show("readFully past the end", () -> { in.readFully(8, four); return null; });
    show("seek past the end", () -> { in.seek(11); return in.getPos(); });
    show("seek before the start", () -> { in.seek(-1); return in.getPos(); });
    show("skip", () -> { in.seek(8); return in.skip(100) + " " + in.read(); });
    in.close();
    show("read when closed", () -> in.read());

    FSDataOutputStream out = fs.create(p("growing"));
    out.writeBytes("one");
    out.flush();
    if (isHdfs) show("after flush", () -> fs.getFileStatus(p("growing")).getLen() + " [" + read("growing") + "]");
    out.hflush();
    if (isHdfs) show("after hflush", () -> fs.getFileStatus(p("growing")).getLen() + " [" + read("growing") + "]");
    show("second writer", () -> fs.append(p("growing")));
    out.close();
    show("after close", () -> fs.getFileStatus(p("growing")).getLen() + " " + out.size());
    show("write when closed", () -> { out.write(four); return null; });
    show("append", () -> { try (FSDataOutputStream more = fs.append(p("growing"))) { more.writeBytes("two"); return more.getPos(); } });
    show("append to nothing", () -> fs.append(p("nothing")));

    show("rename", () -> fs.rename(p("empty"), p("void")));
    show("rename nothing", () -> fs.rename(p("nothing"), p("x")));
    show("rename onto a file", () -> fs.rename(p("void"), p("growing")));
    show("rename into a directory", () -> fs.rename(p("flagged"), p("m")) + " " + fs.exists(p("m/flagged")));
    show("rename without a parent", () -> fs.rename(p("m/flagged"), p("no/where")));
    show("rename to itself", () -> fs.rename(p("a"), p("a")) + " " + fs.rename(p("open"), p("open")));
    show("delete nothing", () -> fs.delete(p("nothing"), true));
    show("delete a full directory", () -> fs.delete(p("d"), false));
    show("setReplication", () -> fs.setReplication(p("a"), (short) 2) + " " + fs.setReplication(p("d"), (short) 2));
    if (isHdfs) show("setPermission of nothing", () -> { fs.setPermission(p("nothing"), FsPermission.getDefault()); return null; });
    show("setTimes", () -> { fs.setTimes(p("a"), 5000, -1); return fs.getFileStatus(p("a")).getModificationTime(); });

    show("copy", () -> FileUtil.copy(fs, p("d"), fs, p("m"), false, conf) + " " + read("m/d/e/f"));
    show("copy, no overwrite", () -> FileUtil.copy(fs, p("a"), fs, p("growing"), false, false, conf));
    show("copy nothing", () -> { fs.copyFromLocalFile(new Path("nothing"), p("x")); return null; });
    show("copy in", () -> { fs.copyFromLocalFile(new Path("Tour.java"), p("m")); return fs.exists(p("m/Tour.java")); });
    show("copy out", () -> { fs.copyToLocalFile(p("a"), new Path("fetched")); return new File("fetched").length() + " " + new File(".fetched.crc").length(); });
    show("copyBytes", () -> { IOUtils.copyBytes(fs.open(p("a")), fs.create(p("twin")), conf); return read("twin"); });
    show("openFile", () -> fs.openFile(p("a")).opt("fs.option.openfile.read.policy", "sequential").build().get().read());
    show("createFile", () -> { fs.createFile(fs.makeQualified(p("built"))).replication((short) 1).overwrite(true).build().close(); return fs.getFileStatus(p("built")).getReplication(); });
    URL.setURLStreamHandlerFactory(new FsUrlStreamHandlerFactory());
    show("URL", () -> new String(fs.makeQualified(p("a")).toUri().toURL().openStream().readAllBytes()));
    show("as alice", () -> UserGroupInformation.createRemoteUser("alice").doAs((PrivilegedExceptionAction<Object>) () -> FileSystem.get(URI.create(args[0]), conf).getHomeDirectory()));

    fs.close();
    show("after closing", () -> fs.exists(p("a")));
    show("got anew", () -> FileSystem.get(URI.create(args[0]), conf).delete(p(""), true));
  }
}
