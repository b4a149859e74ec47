import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { defineClass } from '../../../../runtime/classes.ts';
import { type Reader, readAllText } from '../../../io/Reader.ts';
import { RuntimeException } from '../../../lang/exceptions.ts';
import { JavaBoolean } from '../../../lang/JavaBoolean.ts';
import { JsonArray, type JsonElement, JsonNull, JsonObject, JsonPrimitive, NumberText } from './elements.ts';

export class JsonParseException extends RuntimeException {
  static {
    defineClass(this, 'com.google.gson.JsonParseException');
  }
}

export class JsonSyntaxException extends JsonParseException {
  static {
    defineClass(this, 'com.google.gson.JsonSyntaxException');
  }
}

/** `JSON.parse` would round long ids and reorder members whose names are numbers. */
export class JsonParser {
  static {
    defineClass(this, 'com.google.gson.JsonParser');
  }

  static parseString(text: string): JsonElement {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowEmptyContent: true });
    const [first] = errors;
    if (first) throw new JsonSyntaxException(`${printParseErrorCode(first.error)} at character ${first.offset + 1}`);
    return root ? elementOf(root, text) : JsonNull.INSTANCE;
  }

  static parseReader(reader: Reader): JsonElement {
    return JsonParser.parseString(readAllText(reader));
  }

  parse(source: string | Reader): JsonElement {
    return typeof source === 'string' ? JsonParser.parseString(source) : JsonParser.parseReader(source);
  }
}

function elementOf({ type, value, offset, length, children = [] }: Node, text: string): JsonElement {
  switch (type) {
    case 'object': {
      const object = new JsonObject();
      for (const [name, member] of children.map((property) => property.children!)) {
        object.add(name.value as string, elementOf(member, text));
      }
      return object;
    }
    case 'array': {
      const array = new JsonArray();
      for (const child of children) array.add(elementOf(child, text));
      return array;
    }
    case 'number':
      return new JsonPrimitive(new NumberText(text.slice(offset, offset + length)));
    case 'boolean':
      return new JsonPrimitive(JavaBoolean.valueOf(value as boolean));
    case 'string':
      return new JsonPrimitive(value as string);
    default:
      return JsonNull.INSTANCE;
  }
}
