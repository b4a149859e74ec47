import { perProgram } from '../../../platform/program.ts';
import { defineClass, defineInterface } from '../../runtime/classes.ts';
import { hashOfString } from '../../runtime/objects.ts';
import { FileInputStream } from '../io/FileInputStream.ts';
import type { InputStream } from '../io/InputStream.ts';
import { Serializable } from '../io/interfaces.ts';
import { JavaError } from '../lang/exceptions.ts';
import { MalformedURLException, UnknownHostException } from './exceptions.ts';
import { URI } from './URI.ts';
import { unquote } from './uriSyntax.ts';

export abstract class URLConnection {
  static {
    defineClass(this, 'java.net.URLConnection');
  }

  constructor(protected readonly url: URL) {}

  abstract getInputStream(): InputStream;

  getURL(): URL {
    return this.url;
  }

  connect(): void {}
}

export abstract class URLStreamHandler {
  static {
    defineClass(this, 'java.net.URLStreamHandler');
  }

  abstract openConnection(url: URL): URLConnection;
}

export abstract class URLStreamHandlerFactory {
  static {
    defineInterface(this, 'java.net.URLStreamHandlerFactory', { functional: 'createURLStreamHandler' });
  }

  abstract createURLStreamHandler(protocol: string): URLStreamHandler | null;
}

/** Files can be read. The lab has no network, so every host is unknown. */
class BuiltInConnection extends URLConnection {
  getInputStream(): InputStream {
    if (this.url.getProtocol() !== 'file') throw new UnknownHostException(this.url.getHost());
    return new FileInputStream(unquote(this.url.getPath())!);
  }
}

const DEFAULT_PORTS = new Map(Object.entries({ file: -1, jar: -1, mailto: -1, ftp: 21, http: 80, https: 443 }));
const BUILT_IN_HANDLER: URLStreamHandler = { openConnection: (url) => new BuiltInConnection(url) };
const PARTS =
  /^([a-z][a-z\d+.-]*):(?:\/\/((?:([^/?#]*)@)?(\[[^\]]*\]|[^/?#:]*)(?::([^/?#]*))?))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is;

const handlers = perProgram((): { factory?: URLStreamHandlerFactory } => ({}));

/** An address that can be opened. Unlike a `URI` it may hold any characters, but its protocol must be known. */
export class URL {
  static {
    defineClass(this, 'java.net.URL', [Serializable]);
  }

  readonly #protocol: string;
  readonly #authority: string | null;
  readonly #userInfo: string | null;
  readonly #host: string;
  readonly #port: number;
  readonly #path: string;
  readonly #query: string | null;
  readonly #ref: string | null;
  readonly #handler: URLStreamHandler;

  constructor(...given: UrlArguments) {
    const text = textOf(given);
    const parts = PARTS.exec(text.trim());
    if (!parts) throw new MalformedURLException(`no protocol: ${text}`);
    const [, protocol, authority = null, userInfo = null, host = '', port = '', path, query = null, ref = null] = parts;
    if (!/^\d*$/.test(port)) throw new MalformedURLException(`Invalid port number: "${port}"`);
    this.#protocol = protocol.toLowerCase();
    this.#authority = authority;
    this.#userInfo = userInfo;
    this.#host = host;
    this.#port = port ? Number(port) : -1;
    this.#path = path;
    this.#query = query;
    this.#ref = ref;
    this.#handler = handlerFor(this.#protocol);
  }

  /** Teaches URLs more protocols, such as `hdfs`. A program can do so only once. */
  static setURLStreamHandlerFactory(factory: URLStreamHandlerFactory): void {
    if (handlers().factory) throw new JavaError('factory already defined');
    handlers().factory = factory;
  }

  getProtocol(): string {
    return this.#protocol;
  }

  getAuthority(): string | null {
    return this.#authority;
  }

  getUserInfo(): string | null {
    return this.#userInfo;
  }

  getHost(): string {
    return this.#host;
  }

  getPort(): number {
    return this.#port;
  }

  getDefaultPort(): number {
    return DEFAULT_PORTS.get(this.#protocol) ?? -1;
  }

  getPath(): string {
    return this.#path;
  }

  getQuery(): string | null {
    return this.#query;
  }

  getFile(): string {
    return this.#query === null ? this.#path : `${this.#path}?${this.#query}`;
  }

  getRef(): string | null {
    return this.#ref;
  }

  openConnection(): URLConnection {
    return this.#handler.openConnection(this);
  }

  openStream(): InputStream {
    return this.openConnection().getInputStream();
  }

  toURI(): URI {
    return new URI(this.toString());
  }

  toExternalForm(): string {
    return `${this.#protocol}:${this.#authority ? `//${this.#authority}` : ''}${this.getFile()}${this.#ref === null ? '' : `#${this.#ref}`}`;
  }

  equals(other: unknown): boolean {
    return other instanceof URL && other.toString() === this.toString();
  }

  hashCode(): number {
    return hashOfString(this.toString());
  }

  toString(): string {
    return this.toExternalForm();
  }
}

type UrlArguments =
  | [text: string]
  | [base: URL | null, reference: string]
  | [protocol: string, host: string, file: string]
  | [protocol: string, host: string, port: number, file: string];

function textOf(given: UrlArguments): string {
  switch (given.length) {
    case 1:
      return given[0];
    case 2:
      return given[0]?.toURI().resolve(given[1]).toString() ?? given[1];
    case 3:
      return `${given[0]}://${given[1]}${given[2]}`;
    case 4:
      return `${given[0]}://${given[1]}${given[2] < 0 ? '' : `:${given[2]}`}${given[3]}`;
  }
}

function handlerFor(protocol: string): URLStreamHandler {
  const handler = protocol === 'file' ? null : handlers().factory?.createURLStreamHandler(protocol);
  if (!handler && !DEFAULT_PORTS.has(protocol)) throw new MalformedURLException(`unknown protocol: ${protocol}`);
  return handler ?? BUILT_IN_HANDLER;
}
