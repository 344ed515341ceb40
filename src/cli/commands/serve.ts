import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { InputError } from '../../maze/input-error';
import { CourseFolder, SITE } from '../course-folder';
import { publishCourse } from '../publish';
import { EXIT, type CommonOptions } from '../report';

export interface ServeOptions extends CommonOptions {
  port: number;
  open?: boolean;
}

const LOOPBACK = '127.0.0.1';

export async function serveCommand(options: ServeOptions): Promise<number> {
  const course = options.course ? await publishCourse(new CourseFolder(options.course)) : null;
  const coursePaths = new Map(
    [...(course ?? [])].map(([path, json]) => [`/${encodeURI(path)}`, json]),
  );
  const site = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const json = coursePaths.get(request.url ?? '');
    if (json === undefined) return site(request, response);
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-cache' });
    response.end(json);
  });
  try {
    await once(server.listen(options.port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use' : message;
    throw new InputError(
      `Cannot listen on port ${options.port}: ${cause}. Choose another with --port.`,
    );
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Dory's Maze is at ${address} (Ctrl+C stops it)`);
  // The address is printed, so a machine with no browser to open loses nothing.
  if (options.open) (await open(address)).on('error', () => {});
  return EXIT.success;
}
