// What the engine uses of Vite and WebAssembly. Their own declarations would bring the DOM's along.

declare module '*?raw' {
  const text: string;
  export default text;
}

interface ImportMeta {
  glob(patterns: string[], options: { eager: true }): unknown;
}

declare namespace WebAssembly {
  function compile(bytes: Uint8Array): Promise<Module>;
}
