import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };

/** The plainest of hosts: it sets no header but the type of the files that need one. */
export async function startHost(root, send = (response, body) => response.end(body)) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.split('?')[0]).replace(/\/$/, '/index.html');
    try {
      const body = readFileSync(join(root, path));
      response.setHeader(
        'content-type',
        TYPES[path.split('.').at(-1)] ?? 'application/octet-stream',
      );
      send(response, body, path);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { root, address: `http://127.0.0.1:${server.address().port}`, close };
}
