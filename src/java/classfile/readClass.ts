import { ByteReader } from './ByteReader.ts';
import { ClassFileError, ClassVersionError } from './errors.ts';
import { MAGIC, NEWEST_VERSION, OLDEST_VERSION } from './model.ts';
import type { ClassFile, Field, Method, RecordComponent } from './model.ts';
import { PoolReader } from './PoolReader.ts';
import { readAnnotations, readCommonAttribute, readElementValue, splitAttributes } from './readAttributes.ts';
import type { RawAttribute } from './readAttributes.ts';
import { readCode } from './readCode.ts';

/** Throws a `ClassFileError` for malformed bytes. It checks the structure and the descriptors, but verifies no code. */
export function readClass(bytes: Uint8Array, { skipCode = false } = {}): ClassFile {
  const input = new ByteReader(bytes);
  const version = readVersion(input);
  const pool = new PoolReader(input);
  const header = {
    version,
    access: input.u2(),
    name: pool.className(input.u2()),
    superName: pool.optionalClassName(input.u2()),
    interfaces: input.list(() => pool.className(input.u2())),
  };
  const fields = input.list(() => readField(input, pool));
  // Code refers to the bootstrap methods, which come after it.
  const pending = input.list(() => ({
    method: { access: input.u2(), name: pool.text(input.u2()), descriptor: pool.descriptor(input.u2(), 'method') },
    attributes: splitAttributes(input, pool).filter(({ name }) => !skipCode || name !== 'Code'),
  }));
  const classFile: ClassFile = { ...header, fields, methods: pending.map(({ method }) => method) };
  for (const attribute of splitAttributes(input, pool)) readClassAttribute(classFile, attribute, pool);
  if (!input.atEnd) throw new ClassFileError('Extra bytes at the end of class file');
  for (const { method, attributes } of pending) {
    for (const attribute of attributes) readMethodAttribute(method, attribute, pool);
  }
  return classFile;
}

function readVersion(input: ByteReader): number {
  const magic = input.u4();
  if (magic !== MAGIC) throw new ClassFileError(`Incompatible magic value ${magic}`);
  const minorVersion = input.u2();
  const version = input.u2();
  if (version < OLDEST_VERSION || version > NEWEST_VERSION) throw new ClassVersionError(version, minorVersion);
  return version;
}

function readField(input: ByteReader, pool: PoolReader): Field {
  const field: Field = {
    access: input.u2(),
    name: pool.text(input.u2()),
    descriptor: pool.descriptor(input.u2(), 'field'),
  };
  for (const attribute of splitAttributes(input, pool)) {
    if (attribute.name === 'ConstantValue') field.constantValue = pool.literal(attribute.input.u2());
    else readCommonAttribute(field, attribute, pool);
  }
  return field;
}

function readMethodAttribute(method: Method, attribute: RawAttribute, pool: PoolReader): void {
  const { name, input } = attribute;
  switch (name) {
    case 'Code':
      method.code = readCode(input, pool);
      break;
    case 'Exceptions':
      method.exceptions = input.list(() => pool.className(input.u2()));
      break;
    case 'MethodParameters':
      method.parameters = input.list(() => ({ name: pool.optionalText(input.u2()), access: input.u2() }), input.u1());
      break;
    case 'AnnotationDefault':
      method.annotationDefault = readElementValue(input, pool);
      break;
    case 'RuntimeVisibleParameterAnnotations':
    case 'RuntimeInvisibleParameterAnnotations': {
      const earlier = method.parameterAnnotations ?? [];
      const visible = name.startsWith('RuntimeVisible');
      method.parameterAnnotations = input.list(
        (index) => [...(earlier[index] ?? []), ...readAnnotations(input, pool, visible)],
        input.u1(),
      );
      break;
    }
    default:
      readCommonAttribute(method, attribute, pool);
  }
}

function readClassAttribute(classFile: ClassFile, attribute: RawAttribute, pool: PoolReader): void {
  const { name, input } = attribute;
  const className = (): string => pool.className(input.u2());
  switch (name) {
    case 'SourceFile':
      classFile.sourceFile = pool.text(input.u2());
      break;
    case 'InnerClasses':
      classFile.innerClasses = input.list(() => ({
        name: className(),
        outerName: pool.optionalClassName(input.u2()),
        simpleName: pool.optionalText(input.u2()),
        access: input.u2(),
      }));
      break;
    case 'EnclosingMethod': {
      const [owner, method] = [className(), input.u2()];
      classFile.enclosingMethod = { owner, method: method === 0 ? null : pool.nameAndType(method, 'method') };
      break;
    }
    case 'NestHost':
      classFile.nestHost = className();
      break;
    case 'NestMembers':
      classFile.nestMembers = input.list(className);
      break;
    case 'PermittedSubclasses':
      classFile.permittedSubclasses = input.list(className);
      break;
    case 'Record':
      classFile.recordComponents = input.list(() => readRecordComponent(input, pool));
      break;
    case 'BootstrapMethods':
      pool.bootstrapMethods = input.list(() => [input.u2(), ...input.list(() => input.u2())]);
      break;
    default:
      readCommonAttribute(classFile, attribute, pool);
  }
}

function readRecordComponent(input: ByteReader, pool: PoolReader): RecordComponent {
  const component: RecordComponent = { name: pool.text(input.u2()), descriptor: pool.descriptor(input.u2(), 'field') };
  for (const attribute of splitAttributes(input, pool)) readCommonAttribute(component, attribute, pool);
  return component;
}
