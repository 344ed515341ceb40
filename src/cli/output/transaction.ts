import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { bytesAt, hashAt, hashOf, obstacleTo, statsOf } from './on-disk';
import { innerPath } from './record';

/** Holds the new files and the old ones during a change. While it exists, other commands wait. */
const WORK = '.dory-writing';
const OWNER = 'pid';
/** It exists from before the first file is moved until after the last. */
const PLAN = 'plan';

/** A process id can be given out again, so a work folder that stands still this long is given up. */
const ABANDONED_MS = 60_000;
/** A command writes its id right after it makes the work folder. */
const UNSIGNED_MS = 1000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** New bytes by path, or null to remove the file. */
export type Changes = Map<string, Uint8Array | null>;

const planSchema = z.object({
  format: z.literal(1),
  steps: z.array(z.object({ path: innerPath, sha256: z.string().nullable() })),
});

/** Removes `inner` and the folders above it, up to `outermost`, for as long as they are empty. */
function removeEmpty(inner: string, outermost: string): void {
  try {
    for (let each = inner; each.length >= outermost.length; each = dirname(each))
      fs.rmdirSync(each);
  } catch {
    // This one holds something.
  }
}

function remove(folder: string, path: string): void {
  fs.rmSync(join(folder, path), { force: true });
  removeEmpty(dirname(join(folder, path)), join(folder, path.split('/')[0]!));
}

function moveIn(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  fs.renameSync(from, to);
}

/** Takes back a change that was begun and not finished, and clears the work folder away. */
function release(folder: string): void {
  const plan = bytesAt(folder, `${WORK}/${PLAN}`);
  const steps = plan ? planSchema.parse(JSON.parse(String(plan))).steps : [];
  steps.forEach(({ path, sha256 }, index) => {
    // Either this step was not reached, or someone has changed the file since.
    if (obstacleTo(folder, path) || hashAt(folder, path) !== sha256) return;
    const old = join(folder, WORK, `old-${index}`);
    if (statsOf(old)) moveIn(old, join(folder, path));
    else remove(folder, path);
  });
  if (plan) fs.rmSync(join(folder, WORK, PLAN));
  fs.rmSync(join(folder, WORK), { recursive: true, force: true });
}

function isAbandoned(folder: string, { mtimeMs }: fs.Stats): boolean {
  const age = Math.abs(Date.now() - mtimeMs);
  try {
    const owner = Number(fs.readFileSync(join(folder, WORK, OWNER), 'utf8'));
    if (!owner) return age > UNSIGNED_MS;
    // Signal 0 only asks whether the process exists.
    process.kill(owner, 0);
    return owner === process.pid || age > ABANDONED_MS;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ESRCH' || age > (code === 'ENOENT' ? UNSIGNED_MS : ABANDONED_MS);
  }
}

/** Returns the outermost folder that had to be made. */
function acquire(folder: string): string {
  for (;;) {
    const work = statsOf(join(folder, WORK));
    if (work && isAbandoned(folder, work)) release(folder);
    else if (work) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    else {
      // It gives undefined if another command was quicker.
      const made = fs.mkdirSync(join(folder, WORK), { recursive: true });
      if (made) return made;
    }
  }
}

function keepCopy(file: string, copy: string): void {
  try {
    fs.linkSync(file, copy);
  } catch {
    // Memory sticks and some network drives have no hard links.
    fs.copyFileSync(file, copy);
  }
}

function apply(folder: string, changes: Changes): void {
  const work = (name: string): string => join(folder, WORK, name);
  // Whatever needs room on the disk comes first, while the old output is untouched.
  const steps = [...changes].map(([path, bytes], index) => {
    const old = statsOf(join(folder, path));
    if (old) keepCopy(join(folder, path), work(`old-${index}`));
    if (bytes) fs.writeFileSync(work(`new-${index}`), bytes, { mode: old?.mode });
    return { path, sha256: bytes && hashOf(bytes) };
  });
  fs.writeFileSync(work('draft'), JSON.stringify({ format: 1, steps }));
  fs.renameSync(work('draft'), work(PLAN));
  steps.forEach(({ path, sha256 }, index) => {
    if (sha256) moveIn(work(`new-${index}`), join(folder, path));
    else remove(folder, path);
  });
  fs.rmSync(work(PLAN));
}

/**
 * Makes all the changes that `decide` returns, or none. If the process is killed among the final
 * renames, the next transaction in the folder puts the old files back. `folder` is absolute.
 */
export function transact(folder: string, decide: () => Changes): void {
  const made = acquire(folder);
  // With a listener, Ctrl+C cannot end the process in the middle of this function.
  const carryOn = (): void => {};
  for (const signal of SIGNALS) process.on(signal, carryOn);
  try {
    fs.writeFileSync(join(folder, WORK, OWNER), String(process.pid));
    apply(folder, decide());
  } finally {
    release(folder);
    removeEmpty(folder, made);
    for (const signal of SIGNALS) process.off(signal, carryOn);
  }
}
