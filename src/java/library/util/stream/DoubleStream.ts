import { defineInterface } from '../../../runtime/classes.ts';
import { Double } from '../../lang/Double.ts';
import { DoubleConsumer } from '../function/consumers.ts';
import { doubleStreamOf } from '../onDemand.ts';
import { DoubleIterator } from '../PrimitiveIterator.ts';
import { OptionalDouble } from '../primitiveOptionals.ts';
import { DoubleSummaryStatistics } from '../summaryStatistics.ts';
import { type Builder, builderClass } from './Builder.ts';
import { type Primitive, PrimitiveStream } from './PrimitiveStream.ts';

export class DoubleStream extends PrimitiveStream<number> {
  static {
    defineInterface(this, 'java.util.stream.DoubleStream');
  }

  static readonly primitive: Primitive<number> = {
    name: 'Double',
    box: Double,
    array: Float64Array,
    optional: OptionalDouble,
    statistics: DoubleSummaryStatistics,
    iterator: DoubleIterator,
  };

  static readonly Builder = builderClass<number, DoubleStream>('DoubleStream', DoubleConsumer, doubleStreamOf);

  static of$doubleArray(values: Float64Array): DoubleStream {
    return new DoubleStream(values);
  }

  static builder(): Builder<number, DoubleStream> {
    return new DoubleStream.Builder();
  }
}
