import { defineClass } from '../../runtime/classes.ts';
import { hashOfString } from '../../runtime/objects.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { UnknownHostException } from './exceptions.ts';

const LOCAL_NAME = 'localhost';
const LOOPBACK = '127.0.0.1';

const isResolvable = (host: string): boolean => host === LOCAL_NAME || /^\d+(\.\d+){3}$/.test(host);

/** The lab knows one name, `localhost`. */
export class InetAddress {
  static {
    defineClass(this, 'java.net.InetAddress');
  }

  readonly #host: string;

  constructor(host: string) {
    if (!isResolvable(host)) throw new UnknownHostException(`${host}: Name or service not known`);
    this.#host = host;
  }

  static getByName(host: string | null): InetAddress {
    return new InetAddress(host ?? LOCAL_NAME);
  }

  static getLocalHost(): InetAddress {
    return new InetAddress(LOCAL_NAME);
  }

  static getLoopbackAddress(): InetAddress {
    return InetAddress.getLocalHost();
  }

  getHostName(): string {
    return this.#host === LOOPBACK ? LOCAL_NAME : this.#host;
  }

  getCanonicalHostName(): string {
    return this.getHostName();
  }

  getHostAddress(): string {
    return this.#host === LOCAL_NAME ? LOOPBACK : this.#host;
  }

  getAddress(): Uint8Array {
    return Uint8Array.from(this.getHostAddress().split('.'), Number);
  }

  equals(other: unknown): boolean {
    return other instanceof InetAddress && other.getHostAddress() === this.getHostAddress();
  }

  hashCode(): number {
    return this.getAddress().reduce((hash, byte) => (hash << 8) | byte, 0);
  }

  toString(): string {
    return `${this.#host === LOCAL_NAME ? LOCAL_NAME : ''}/${this.getHostAddress()}`;
  }
}

export class InetSocketAddress {
  static {
    defineClass(this, 'java.net.InetSocketAddress');
  }

  readonly #host: string;
  readonly #port: number;

  constructor(...given: [port: number] | [host: string | InetAddress, port: number]) {
    const [host, port] = given.length === 1 ? ['0.0.0.0', given[0]] : given;
    if (port < 0 || port > 0xffff) throw new IllegalArgumentException(`port out of range:${port}`);
    this.#host = typeof host === 'string' ? host : host.getHostName();
    this.#port = port;
  }

  getHostName(): string {
    return this.getAddress()?.getHostName() ?? this.#host;
  }

  getHostString(): string {
    return this.#host;
  }

  getPort(): number {
    return this.#port;
  }

  getAddress(): InetAddress | null {
    return this.isUnresolved() ? null : new InetAddress(this.#host);
  }

  isUnresolved(): boolean {
    return !isResolvable(this.#host);
  }

  equals(other: unknown): boolean {
    return (
      other instanceof InetSocketAddress && other.getHostName() === this.getHostName() && other.#port === this.#port
    );
  }

  hashCode(): number {
    return (hashOfString(this.getHostName()) + this.#port) | 0;
  }

  toString(): string {
    return `${this.getAddress()?.toString() ?? `${this.#host}/<unresolved>`}:${this.#port}`;
  }
}
