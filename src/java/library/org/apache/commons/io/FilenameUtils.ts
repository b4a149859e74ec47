import { defineClass } from '../../../../../runtime/classes.ts';

const EXTENSION = /\.([^./\\]*)$/;

export class FilenameUtils {
  static {
    defineClass(this, 'org.apache.commons.io.FilenameUtils');
  }

  static getName(path: string | null): string | null {
    return path && path.replace(/^.*[/\\]/s, '');
  }

  static getBaseName(path: string | null): string | null {
    return FilenameUtils.removeExtension(FilenameUtils.getName(path));
  }

  static getExtension(path: string | null): string | null {
    return path && (EXTENSION.exec(path)?.[1] ?? '');
  }

  static removeExtension(path: string | null): string | null {
    return path && path.replace(EXTENSION, '');
  }
}
