import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { arraycopy } from '../lang/arraycopy.ts';
import { ArrayIndexOutOfBoundsException } from '../lang/exceptions.ts';
import { Cloneable } from '../lang/interfaces.ts';
import { REMOVE_AT } from './AbstractList.ts';
import { GrowingList } from './ArrayList.ts';
import { type Enumeration, IteratorEnumeration } from './Enumeration.ts';
import { EmptyStackException } from './exceptions.ts';
import { RandomAccess } from './List.ts';
import { checkNotEmpty } from './Queue.ts';

/** The older relative of `ArrayList`. */
export class Vector<Element> extends GrowingList<Element> {
  static {
    defineClass(this, 'java.util.Vector', [RandomAccess, Cloneable, Serializable]);
  }

  override get(index: number): Element {
    return super.get(this.#checkIndex(index));
  }

  override set(index: number, element: Element): Element {
    return super.set(this.#checkIndex(index), element);
  }

  override [REMOVE_AT](index: number): Element {
    return super[REMOVE_AT](this.#checkIndex(index));
  }

  indexOf$Object$int(element: unknown, start: number): number {
    const offset = this.subList(Math.min(start, this.size()), this.size()).indexOf(element);
    return offset < 0 ? -1 : start + offset;
  }

  lastIndexOf$Object$int(element: unknown, last: number): number {
    return this.subList(0, last + 1).lastIndexOf(element);
  }

  elementAt(index: number): Element {
    if (index >= this.size()) throw new ArrayIndexOutOfBoundsException(`${index} >= ${this.size()}`);
    return this.get(index);
  }

  firstElement(): Element {
    checkNotEmpty(this);
    return this.get(0);
  }

  lastElement(): Element {
    checkNotEmpty(this);
    return this.get(this.size() - 1);
  }

  addElement(element: Element): void {
    super.add(element);
  }

  insertElementAt(element: Element, index: number): void {
    super.add(index, element);
  }

  setElementAt(element: Element, index: number): void {
    this.set(index, element);
  }

  removeElement(element: unknown): boolean {
    return super.remove(element);
  }

  removeElementAt(index: number): void {
    super.remove(index);
  }

  removeAllElements(): void {
    super.clear();
  }

  setSize(size: number): void {
    this.removeRange(size, this.size());
    while (this.size() < size) this.addElement(null as Element);
  }

  copyInto(array: Element[]): void {
    arraycopy(this.toArray(), 0, array, 0, this.size());
  }

  elements(): Enumeration<Element> {
    return new IteratorEnumeration(this.iterator());
  }

  clone(): Vector<Element> {
    const copy = new (this instanceof Stack ? Stack : Vector)<Element>();
    copy.addAll(this);
    return copy;
  }

  #checkIndex(index: number): number {
    if (index >= 0 && index < this.size()) return index;
    throw new ArrayIndexOutOfBoundsException(`Array index out of range: ${index}`);
  }
}

export class Stack<Element> extends Vector<Element> {
  static {
    defineClass(this, 'java.util.Stack');
  }

  push(element: Element): Element {
    this.addElement(element);
    return element;
  }

  peek(): Element {
    if (this.empty()) throw new EmptyStackException();
    return this.lastElement();
  }

  pop(): Element {
    const top = this.peek();
    this.removeElementAt(this.size() - 1);
    return top;
  }

  empty(): boolean {
    return this.isEmpty();
  }

  /** The distance from the top, counted from 1. */
  search(element: unknown): number {
    const index = this.lastIndexOf(element);
    return index < 0 ? -1 : this.size() - index;
  }
}
