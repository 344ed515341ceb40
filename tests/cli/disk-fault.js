// Loaded before the command. DISK_FAULT="renameSync 3 EBUSY" makes the third rename fail with that
// code, and the name of a signal in its place sends the signal at that moment.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const [name, turn, fault] = (process.env.DISK_FAULT ?? '').split(' ');
if (name) {
  const real = fs[name];
  let calls = 0;
  fs[name] = (...args) => {
    if (++calls === Number(turn)) {
      if (!fault.startsWith('SIG')) throw Object.assign(new Error(fault), { code: fault });
      process.kill(process.pid, fault);
    }
    return real(...args);
  };
  syncBuiltinESMExports();
}
