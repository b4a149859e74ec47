import { defineClass } from '../../../runtime/classes.ts';
import { Enum } from '../../lang/Enum.ts';
import type { NameWidth } from '../../util/dates/names.ts';

export class TextStyle extends Enum {
  static {
    defineClass(this, 'java.time.format.TextStyle');
  }

  static readonly FULL = new TextStyle('FULL', 'long');
  static readonly FULL_STANDALONE = new TextStyle('FULL_STANDALONE', 'long');
  static readonly SHORT = new TextStyle('SHORT', 'short');
  static readonly SHORT_STANDALONE = new TextStyle('SHORT_STANDALONE', 'short');
  static readonly NARROW = new TextStyle('NARROW', 'narrow');
  static readonly NARROW_STANDALONE = new TextStyle('NARROW_STANDALONE', 'narrow');

  constructor(
    name: string,
    readonly width: NameWidth,
  ) {
    super(name);
  }
}

export class FormatStyle extends Enum {
  static {
    defineClass(this, 'java.time.format.FormatStyle');
  }

  static readonly FULL = new FormatStyle('FULL');
  static readonly LONG = new FormatStyle('LONG');
  static readonly MEDIUM = new FormatStyle('MEDIUM');
  static readonly SHORT = new FormatStyle('SHORT');
}

export class ResolverStyle extends Enum {
  static {
    defineClass(this, 'java.time.format.ResolverStyle');
  }

  static readonly STRICT = new ResolverStyle('STRICT');
  static readonly SMART = new ResolverStyle('SMART');
  static readonly LENIENT = new ResolverStyle('LENIENT');
}
