import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const SUB_PATH = '/courses/big-data';

export interface StaticHost {
  readonly url: string;
  close(): void;
}

/** Serves the built site as the plainest host would: under a sub-path, with no special headers. */
export async function startStaticHost(folder = 'dist/site'): Promise<StaticHost> {
  const serve = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}
