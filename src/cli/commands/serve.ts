import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { InputError } from '../../maze/input-error';
import { SITE } from '../course-folder';
import { LiveCourse } from '../live-course';
import type { CommonOptions } from '../report';

interface ServeOptions extends CommonOptions {
  port: number;
  open?: boolean;
}

const LOOPBACK = '127.0.0.1';

export default async function serve(options: ServeOptions): Promise<void> {
  const course = options.course ? new LiveCourse(options.course) : null;
  await course?.load();
  const site = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!course?.answer(request, response)) site(request, response);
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
  await course?.watch();
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Dory's Maze is at ${address} (Ctrl+C stops it)`);
  // The address is printed, so a machine with no browser to open loses nothing.
  if (options.open) (await open(address)).on('error', () => {});
}
