/** The class that boxes each primitive type, by the type's descriptor. */
export const BOXES: ReadonlyMap<string, string> = new Map([
  ['Z', 'java/lang/Boolean'],
  ['B', 'java/lang/Byte'],
  ['C', 'java/lang/Character'],
  ['S', 'java/lang/Short'],
  ['I', 'java/lang/Integer'],
  ['J', 'java/lang/Long'],
  ['F', 'java/lang/Float'],
  ['D', 'java/lang/Double'],
  ['V', 'java/lang/Void'],
]);
