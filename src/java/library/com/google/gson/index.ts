export { JsonArray, JsonElement, JsonNull, JsonObject, JsonPrimitive } from './elements.ts';
export * from './JsonParser.ts';
