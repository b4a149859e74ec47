// Turns a JavaScript stack into frames that name the student's own classes, files and lines.

export interface Frame {
  readonly className: string;
  readonly method: string;
  readonly file: string | null;
  /** Negative if unknown. */
  readonly line: number;
}

/** Maps a place in generated code, counted from 1. `caller` is the name that the JavaScript engine gave the frame. */
export type FrameMapper = (line: number, column: number, caller: string) => Frame | undefined;

const mappers = new Map<string, FrameMapper>();

/** Declares generated code that ends in `//# sourceURL=<url>`. The URL holds no space, colon or bracket. */
export function mapFrames(url: string, mapper: FrameMapper): void {
  mappers.set(url, mapper);
}

export function forgetFrames(url: string): void {
  mappers.delete(url);
}

// "    at caller (url:1:2)" or "    at url:1:2" in V8; "caller@url:1:2" in Firefox.
const PLACE = /^(?:\s+at (?:(.*) \()?|(.*)@)([^\s:()]+):(\d+):(\d+)\)?$/;

const THREAD_URL = 'thread-start';

/** Runs work whose stack traces end here, as those of a new thread do. */
// oxlint-disable-next-line no-eval -- Only evaluated code can be given a URL by which its frame is known.
export const onNewStack = (0, eval)(`(work) => { work(); }\n//# sourceURL=${THREAD_URL}`) as (work: () => void) => void;

/** Library frames are left out. */
export function framesOf(error: Error): Frame[] {
  const frames: Frame[] = [];
  for (const text of (error.stack ?? '').split('\n')) {
    const [, v8Caller, firefoxCaller, url, line, column] = PLACE.exec(text) ?? [];
    if (url === THREAD_URL) break;
    const frame = mappers.get(url)?.(Number(line), Number(column), v8Caller ?? firefoxCaller ?? '');
    if (frame) frames.push(frame);
  }
  return frames;
}
