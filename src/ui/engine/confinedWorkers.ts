// Only a page can start a worker under a frame's policy, so the page does it on the engine's behalf.
import { SITE } from '../boot/site.ts';

// A `data:` worker has no origin, hence no storage; the frame's policy takes away the network.
const WORKER = `data:text/javascript,${encodeURIComponent('onmessage = ({ data }) => (0, eval)(data.code)(data.memory)')}`;

const workers = new Map<number, Promise<Worker>>();
let frame: Promise<typeof globalThis> | undefined;

function loadFrame(): Promise<typeof globalThis> {
  const element = document.createElement('iframe');
  element.hidden = true;
  element.src = new URL('frame.html', SITE).href;
  document.body.append(element);
  return new Promise((loaded) => {
    element.addEventListener('load', () => loaded(element.contentWindow as unknown as typeof globalThis));
  });
}

/** Resolves, to the reason, only if the worker dies by itself. */
export async function startConfinedWorker(id: number, code: string, memory: SharedArrayBuffer): Promise<string> {
  const starting = (frame ??= loadFrame()).then(({ Worker }) => new Worker(WORKER));
  workers.set(id, starting);
  const worker = await starting;
  worker.postMessage({ code, memory });
  return new Promise((died) => {
    worker.addEventListener('error', (event) => died(event.message || 'The browser could not start a worker.'));
  });
}

export async function stopConfinedWorker(id: number): Promise<void> {
  (await workers.get(id))?.terminate();
  workers.delete(id);
}

export async function stopAllConfinedWorkers(): Promise<void> {
  await Promise.all([...workers.keys()].map(stopConfinedWorker));
}
