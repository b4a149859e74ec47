import { expose } from 'comlink';
import { JavaService } from '../../../java/service/JavaService.ts';
import { Library } from '../../../java/service/Library.ts';
import { LIBRARY_GUIDE, type LibraryGuide } from '../../../java/service/libraryGuide.ts';
import { SignatureIndex } from '../../../java/signatures/SignatureIndex.ts';
import { toText } from '../../../platform/bytes.ts';

/** The page names this worker after the address of the site. */
const site = self.name;

/** The compiler cannot wait for a promise, and a worker may block. */
function readAsset(path: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open('GET', site + path, false);
  request.responseType = 'arraybuffer';
  request.send();
  if (request.status !== 200) throw new Error(`${path}: the server answered ${request.status}`);
  return new Uint8Array(request.response as ArrayBuffer);
}

const readGuide = (): LibraryGuide => JSON.parse(toText(readAsset(LIBRARY_GUIDE))) as LibraryGuide;

expose(new JavaService(() => new Library(new SignatureIndex(readAsset), readGuide())));
