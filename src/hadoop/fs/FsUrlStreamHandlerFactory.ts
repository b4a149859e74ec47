import type { InputStream } from '../../java/library/io/InputStream.ts';
import { type URL, URLConnection, type URLStreamHandler, URLStreamHandlerFactory } from '../../java/library/net/URL.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';
import { Path } from './Path.ts';

/** Lets `java.net.URL` open `hdfs://` addresses, once it is passed to `URL.setURLStreamHandlerFactory`. */
export class FsUrlStreamHandlerFactory extends URLStreamHandlerFactory {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FsUrlStreamHandlerFactory');
  }

  readonly #configuration: Configuration;

  constructor(configuration = new Configuration()) {
    super();
    this.#configuration = configuration;
  }

  createURLStreamHandler(protocol: string): URLStreamHandler | null {
    return protocol === 'hdfs' ? { openConnection: (url) => new FsUrlConnection(url, this.#configuration) } : null;
  }
}

class FsUrlConnection extends URLConnection {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FsUrlConnection');
  }

  constructor(
    url: URL,
    private readonly configuration: Configuration,
  ) {
    super(url);
  }

  getInputStream(): InputStream {
    const path = new Path(this.url.toURI());
    return path.getFileSystem(this.configuration).open(path);
  }
}
