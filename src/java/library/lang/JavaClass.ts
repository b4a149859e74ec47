import { isFieldDescriptor, typeNameOf } from '../../classfile/descriptors.ts';
import { Access } from '../../classfile/model.ts';
import { currentLinker } from '../../launcher/linkers.ts';
import { arrayClassOf, withComponent } from '../../runtime/arrays.ts';
import { type Class, defineClass, infoOf, instantiate, parentOf } from '../../runtime/classes.ts';
import { classOf, nameOfClass, stringOf } from '../../runtime/objects.ts';
import type { LinkedClass } from '../../translator/link/LinkedClass.ts';
import type { InputStream } from '../io/InputStream.ts';
import { Serializable } from '../io/interfaces.ts';
import type { URL } from '../net/URL.ts';
import { ClassLoader } from './ClassLoader.ts';
import { constantsOf, Enum } from './Enum.ts';
import { ClassCastException, InstantiationException, NoSuchMethodException } from './exceptions.ts';
import { Cloneable } from './interfaces.ts';
import { JavaObject } from './JavaObject.ts';
import { Package } from './Package.ts';
import { systemProperties } from './properties.ts';
import { ASSERTIONS_PROPERTY } from '../../launcher/options.ts';
import * as annotations from './reflect/annotations.ts';
import * as lookup from './reflect/lookup.ts';

const linked = (type: Class): LinkedClass | undefined => currentLinker().classOf(type);
const hasFlag = (type: Class, flag: number): boolean => (JavaClass.getModifiers(type) & flag) !== 0;
const classNamed = (name: string | null | undefined): Class | null =>
  name ? currentLinker().require(name).type : null;

/** A `Class` object is the JavaScript class, so each instance method is a static one that takes the class first. */
export class JavaClass {
  static {
    defineClass(this, 'java.lang.Class');
  }

  static readonly getName = nameOfClass;
  static readonly toString = stringOf;

  static readonly getConstructor = lookup.getConstructor;
  static readonly getConstructors = lookup.getConstructors;
  static readonly getDeclaredConstructor = lookup.getDeclaredConstructor;
  static readonly getDeclaredConstructors = lookup.getDeclaredConstructors;
  static readonly getMethod = lookup.getMethod;
  static readonly getMethods = lookup.getMethods;
  static readonly getDeclaredMethod = lookup.getDeclaredMethod;
  static readonly getDeclaredMethods = lookup.getDeclaredMethods;
  static readonly getField = lookup.getField;
  static readonly getFields = lookup.getFields;
  static readonly getDeclaredField = lookup.getDeclaredField;
  static readonly getDeclaredFields = lookup.getDeclaredFields;

  static forName(name: string, initialises = true): Class {
    const descriptor = name.replaceAll('.', '/');
    if (name[0] === '[' && isFieldDescriptor(descriptor)) return currentLinker().typeOf(descriptor);
    const type = ClassLoader.getSystemClassLoader().loadClass(name);
    if (initialises) infoOf(type)?.initialise?.();
    return type;
  }

  static newInstance<Instance>(type: Class<Instance>): Instance {
    try {
      return instantiate(type);
    } catch (error) {
      const lacksConstructor = error instanceof NoSuchMethodException && error.getMessage()?.endsWith('.<init>()');
      throw lacksConstructor ? new InstantiationException(nameOfClass(type), error) : error;
    }
  }

  static getTypeName(type: Class): string {
    return JavaClass.isArray(type) ? typeNameOf(nameOfClass(type).replaceAll('.', '/')) : nameOfClass(type);
  }

  static getSimpleName(type: Class): string {
    const component = JavaClass.getComponentType(type);
    if (component) return `${JavaClass.getSimpleName(component)}[]`;
    const isTranslated = infoOf(type)?.initialise !== undefined;
    return isTranslated ? linked(type)!.simpleName : nameOfClass(type).replace(/.*[.$]/, '');
  }

  static getCanonicalName(type: Class): string | null {
    const [whole, suffix] = JavaClass.isArray(type)
      ? [JavaClass.getComponentType(type), '[]']
      : [JavaClass.getDeclaringClass(type), `.${JavaClass.getSimpleName(type)}`];
    if (!whole) return linked(type)?.nesting ? null : nameOfClass(type);
    const prefix = JavaClass.getCanonicalName(whole);
    return prefix && prefix + suffix;
  }

  static getPackageName(type: Class): string {
    const component = JavaClass.getComponentType(type);
    if (component) return JavaClass.getPackageName(component);
    return JavaClass.isPrimitive(type) ? 'java.lang' : nameOfClass(type).replace(/\.?[^.]*$/, '');
  }

  static getPackage(type: Class): Package | null {
    return JavaClass.isArray(type) || JavaClass.isPrimitive(type) ? null : new Package(JavaClass.getPackageName(type));
  }

  static getModifiers(type: Class): number {
    const known = linked(type);
    if (known) return (known.nesting ?? known.file).access & ~Access.SUPER;
    const isBuiltIn = JavaClass.isArray(type) || JavaClass.isPrimitive(type);
    return isBuiltIn ? Access.PUBLIC | Access.FINAL | Access.ABSTRACT : Access.PUBLIC;
  }

  static getSuperclass(type: Class): Class | null {
    if (type === JavaObject || JavaClass.isInterface(type) || JavaClass.isPrimitive(type)) return null;
    const parent = linked(type)?.superclass?.type ?? parentOf(type);
    return parent && infoOf(parent)?.isInterface === false ? parent : JavaObject;
  }

  static getInterfaces(type: Class): Class[] {
    if (JavaClass.isArray(type)) return [Cloneable, Serializable];
    const known = linked(type)?.interfaces.map((above) => above.type);
    return known ?? (infoOf(type)?.interfaces ?? []).filter(infoOf);
  }

  static getComponentType(this: void, type: Class): Class | null {
    return infoOf(type)?.component ?? null;
  }

  static readonly componentType = JavaClass.getComponentType;
  static readonly arrayType = arrayClassOf;

  static getDeclaringClass(type: Class): Class | null {
    return classNamed(linked(type)?.nesting?.outerName);
  }

  static getEnclosingClass(type: Class): Class | null {
    return JavaClass.getDeclaringClass(type) ?? classNamed(linked(type)?.file.enclosingMethod?.owner);
  }

  static getDeclaredClasses(type: Class): Class[] {
    const file = linked(type)?.file;
    return (
      file?.innerClasses?.filter(({ outerName }) => outerName === file.name).map(({ name }) => classNamed(name)!) ?? []
    );
  }

  static getEnumConstants<Constant>(type: Class<Constant>): Constant[] | null {
    return JavaClass.isEnum(type) ? withComponent([...constantsOf(type)], type) : null;
  }

  static isInterface(type: Class): boolean {
    return infoOf(type)?.isInterface ?? false;
  }

  static isArray(type: Class): boolean {
    return infoOf(type)?.component !== undefined;
  }

  static isPrimitive(type: Class): boolean {
    return infoOf(type)?.primitive !== undefined;
  }

  static isEnum(type: Class): boolean {
    return parentOf(type) === Enum;
  }

  static isRecord(type: Class): boolean {
    return linked(type)?.file.recordComponents !== undefined;
  }

  static isSealed(type: Class): boolean {
    return Boolean(linked(type)?.file.permittedSubclasses?.length);
  }

  static isAnnotation(type: Class): boolean {
    return hasFlag(type, Access.ANNOTATION);
  }

  static isSynthetic(type: Class): boolean {
    return hasFlag(type, Access.SYNTHETIC);
  }

  static isMemberClass(type: Class): boolean {
    return Boolean(linked(type)?.nesting?.outerName);
  }

  static isAnonymousClass(type: Class): boolean {
    return linked(type)?.nesting?.simpleName === null;
  }

  static isLocalClass(type: Class): boolean {
    return linked(type)?.nesting?.outerName === null && !JavaClass.isAnonymousClass(type);
  }

  static isInstance(type: Class, value: unknown): boolean {
    return currentLinker().isInstance(value, type);
  }

  static isAssignableFrom(type: Class, other: Class): boolean {
    return currentLinker().isSubtype(other, type);
  }

  static cast<Instance>(type: Class<Instance>, value: unknown): Instance {
    if (value === null || JavaClass.isInstance(type, value)) return value as Instance;
    throw new ClassCastException(`Cannot cast ${nameOfClass(classOf(value))} to ${nameOfClass(type)}`);
  }

  static asSubclass<Instance>(type: Class, target: Class<Instance>): Class<Instance> {
    if (JavaClass.isAssignableFrom(target, type)) return type as Class<Instance>;
    throw new ClassCastException(stringOf(type));
  }

  static getAnnotations(this: void, type: Class): object[] {
    return annotations.annotationsOf(linked(type)?.file);
  }

  static readonly getDeclaredAnnotations = JavaClass.getAnnotations;

  static getAnnotation(type: Class, wanted: Class): object | null {
    return annotations.findAnnotation(linked(type)?.file, wanted);
  }

  static isAnnotationPresent(type: Class, wanted: Class): boolean {
    return JavaClass.getAnnotation(type, wanted) !== null;
  }

  static getClassLoader(type: Class): ClassLoader | null {
    return JavaClass.getPackageName(type).startsWith('java.') ? null : ClassLoader.getSystemClassLoader();
  }

  /** A name without a leading slash is looked for beside the class. */
  static getResource(type: Class, name: string): URL | null {
    const folders = name.startsWith('/') ? [] : JavaClass.getPackageName(type).split('.').filter(Boolean);
    return ClassLoader.getSystemResource([...folders, name.replace(/^\//, '')].join('/'));
  }

  static getResourceAsStream(type: Class, name: string): InputStream | null {
    return JavaClass.getResource(type, name)?.openStream() ?? null;
  }

  static desiredAssertionStatus(): boolean {
    return systemProperties().get(ASSERTIONS_PROPERTY) === 'true';
  }
}
