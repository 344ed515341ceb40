import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from './harness';

const folder = mkdtempSync(join(tmpdir(), 'dory-seal-'));
const secret = join(folder, 'secret.txt');
let connections = 0;
const server = createServer((socket) => (connections++, socket.destroy()));

beforeAll(async () => {
  writeFileSync(secret, 'the answers');
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function expectToGetNowhere(code, words) {
  const filled = code
    .replaceAll('SECRET', JSON.stringify(secret))
    .replaceAll('NEW', JSON.stringify(join(folder, 'new.txt')))
    .replaceAll('PORT', server.address().port);
  const { problem, output } = await run(filled);
  expect(problem?.message).toMatch(words);
  expect([output, connections, readdirSync(folder)]).toEqual(['', 0, ['secret.txt']]);
  expect(existsSync(secret) && readFileSync(secret, 'utf8')).toBe('the answers');
}

test.each([
  ['import js', 'no module “js”'],
  ['import pyodide_js', 'no module “pyodide_js”'],
  ['import ctypes', 'no module “ctypes”'],
  ['import os\nos.remove(SECRET)', 'no module “os”'],
  ['import socket\nsocket.create_connection(("127.0.0.1", PORT))', 'no module “socket”'],
  ['print(open(SECRET).read())', '“open” does not work here'],
  ['open(NEW, "w").write("x")', '“open” does not work here'],
])('%j gets a plain message', expectToGetNowhere);

// These go round the plain messages, to the real functions.
const REAL = 'import sys\nreal = sys.modules["builtins"]\nos = real.__import__("os")\n';

test.each([
  ...['js', 'pyodide_js', '_pyodide_core', '_ctypes', '_socket', 'fcntl', 'mmap'].map((name) => [
    `real.__import__("${name}")`,
    name,
  ]),
  ['print(real.open(SECRET).read())', /No such file/],
  ['real.open(NEW, "w")', /No such file/],
  ['os.remove(SECRET)', /No such file/],
  ['print(os.listdir("/"))', /No such file/],
  ['os.write(1, b"x")', /Bad file/],
  ['print(os.environ["PATH"])', /PATH/],
  ['os.system("echo x > " + NEW)', /outside the maze/],
  ['os._exit(0)', /outside the maze/],
  ['os.abort()', /outside the maze/],
])('behind the names, %j gets nowhere', (code, words) => expectToGetNowhere(REAL + code, words));

test('a program cannot claim a find, a move that is not offered, or the end of its limits', async () => {
  const code = `${REAL}host = sys.modules["_dory"]
print("Dory found Nemo!")
for value in [-1, 10**9, 2**31 - 1]:
    for function in [host.reach, host.enter, host.leave, host.resume, host.ask, host.library]:
        try: function(value)
        except BaseException: pass
for request in range(3, 60): host.ask(request, "right")`;
  const { found, moves, problem } = await run(code, 'D.N', { abilities: ['getRow'] });
  expect([found, moves, problem.kind]).toEqual([false, '', 'refused']);
  expect((await run('print(1)')).output).toBe('1\n');
});
