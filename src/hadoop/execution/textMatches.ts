// What the library mappers of both APIs share.
import { Pattern } from '../../java/library/util/regex/Pattern.ts';
import type { Configuration } from '../conf/Configuration.ts';
import type { Text } from '../io/Text.ts';

export const REGEX = 'mapreduce.mapper.regex';
export const REGEX_GROUP = 'mapreduce.mapper.regexmapper..group';

/** As `StringTokenizer` finds them. */
export const tokensOf = (line: Text): string[] => line.toString().match(/[^ \t\n\r\f]+/g) ?? [];

/** Finds the job's pattern in lines, and gives the wanted group of each match. */
export function matcherOf(conf: Configuration): (line: Text) => string[] {
  const pattern = Pattern.compile(conf.get(REGEX)!);
  const group = conf.getInt(REGEX_GROUP, 0);
  return (line) => {
    const matches: string[] = [];
    for (const matcher = pattern.matcher(line.toString()); matcher.find();) matches.push(matcher.group(group)!);
    return matches;
  };
}
