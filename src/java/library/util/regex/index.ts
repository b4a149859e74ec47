export { Matcher } from './Matcher.ts';
export { MatchResult } from './MatchResult.ts';
export { Pattern } from './Pattern.ts';
export { PatternSyntaxException } from './PatternSyntaxException.ts';
