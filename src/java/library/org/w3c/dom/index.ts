export * from './kinds.ts';
export { NamedNodeMap, Node, NodeList } from './Node.ts';
