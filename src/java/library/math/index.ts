export { BigDecimal } from './BigDecimal.ts';
export { BigInteger } from './BigInteger.ts';
export { MathContext } from './MathContext.ts';
export { RoundingMode } from './RoundingMode.ts';
