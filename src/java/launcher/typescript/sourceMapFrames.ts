import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { nameOf } from '../../../disk/paths.ts';
import { toText } from '../../../platform/bytes.ts';
import type { FrameMapper } from '../../runtime/stackFrames.ts';

// V8 names a method's frame "Class.method"; the bundler writes `_Class` for a class that mentions itself.
const CALLER = /^(?:new )?(?:_?([\w$]+)\.)?([\w$#]+)/;

export function sourceMapFrames(sourceMap: Uint8Array | undefined): FrameMapper {
  let parsed: TraceMap | undefined;
  return (line, column, caller) => {
    if (!sourceMap) return undefined;
    const place = originalPositionFor((parsed ??= new TraceMap(toText(sourceMap))), { line, column: column - 1 });
    if (!place.source?.endsWith('.ts')) return undefined;
    const file = nameOf(place.source);
    const [, owner, method] = CALLER.exec(caller) ?? [];
    const className = owner === undefined || owner === 'Function' ? file.replace(/\.ts$/, '') : owner;
    return { className, method: method === undefined || method === 'eval' ? 'lambda' : method, file, line: place.line };
  };
}
