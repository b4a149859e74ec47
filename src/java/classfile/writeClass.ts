import { AttributeWriter } from './AttributeWriter.ts';
import { ByteWriter } from './ByteWriter.ts';
import { type ClassFile, type Field, MAGIC, type Method, type RecordComponent } from './model.ts';
import { PoolWriter } from './PoolWriter.ts';
import { writeCode } from './writeCode.ts';

/** Throws a `ClassLimitError` if the class does not fit the format. */
export function writeClass(classFile: ClassFile): Uint8Array {
  const pool = new PoolWriter();
  const body = new ByteWriter();
  body.u2(classFile.access).u2(pool.className(classFile.name)).u2(pool.className(classFile.superName));
  body.list(classFile.interfaces, (name) => body.u2(pool.className(name)));
  body.list(classFile.fields, (field) => writeField(body, pool, field));
  body.list(classFile.methods, (method) => writeMethod(body, pool, method));
  writeClassAttributes(body, pool, classFile);

  const output = new ByteWriter().u4(MAGIC).u2(0).u2(classFile.version);
  pool.writeTo(output);
  return output.append(body.toBytes()).toBytes();
}

function writeField(output: ByteWriter, pool: PoolWriter, field: Field): void {
  output.u2(field.access).u2(pool.text(field.name)).u2(pool.text(field.descriptor));
  new AttributeWriter(pool)
    .add('ConstantValue', field.constantValue, (attribute, value) => attribute.u2(pool.constant(value)))
    .addCommon(field)
    .writeTo(output);
}

function writeMethod(output: ByteWriter, pool: PoolWriter, method: Method): void {
  output.u2(method.access).u2(pool.text(method.name)).u2(pool.text(method.descriptor));
  new AttributeWriter(pool)
    .add('Code', method.code, (attribute, code) => writeCode(attribute, pool, method, code))
    .addClasses('Exceptions', method.exceptions)
    .add('MethodParameters', method.parameters, (attribute, parameters) => {
      attribute.u1(parameters.length);
      for (const { name, access } of parameters) attribute.u2(pool.optionalText(name)).u2(access);
    })
    .addAnnotationDefault(method.annotationDefault)
    .addCommon(method)
    .addParameterAnnotations(method.parameterAnnotations)
    .writeTo(output);
}

function writeRecordComponent(output: ByteWriter, pool: PoolWriter, component: RecordComponent): void {
  output.u2(pool.text(component.name)).u2(pool.text(component.descriptor));
  new AttributeWriter(pool).addCommon(component).writeTo(output);
}

function writeClassAttributes(output: ByteWriter, pool: PoolWriter, classFile: ClassFile): void {
  new AttributeWriter(pool)
    .addText('SourceFile', classFile.sourceFile)
    .addCommon(classFile)
    .add('EnclosingMethod', classFile.enclosingMethod, (attribute, { owner, method }) =>
      attribute.u2(pool.className(owner)).u2(method ? pool.nameAndType(method) : 0),
    )
    .add('NestHost', classFile.nestHost, (attribute, host) => attribute.u2(pool.className(host)))
    .addClasses('NestMembers', classFile.nestMembers)
    .addClasses('PermittedSubclasses', classFile.permittedSubclasses)
    .add('Record', classFile.recordComponents, (attribute, components) =>
      attribute.list(components, (component) => writeRecordComponent(attribute, pool, component)),
    )
    .addTable('BootstrapMethods', pool.bootstrapMethods, (table, [handle, ...args]) =>
      table.u2(handle).list(args, (arg) => table.u2(arg)),
    )
    .addTable('InnerClasses', classFile.innerClasses, (table, { name, outerName, simpleName, access }) =>
      table.u2(pool.className(name)).u2(pool.className(outerName)).u2(pool.optionalText(simpleName)).u2(access),
    )
    .writeTo(output);
}
