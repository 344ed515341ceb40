import wasmURL from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { sandboxesOn } from '../languages/parts';

const load = sandboxesOn({
  // Not compileStreaming, which needs the host to know WebAssembly's media type.
  quickjs: async () => WebAssembly.compile(await (await fetch(wasmURL)).arrayBuffer()),
});

export const sandboxFor: typeof load = (entry) =>
  load(entry).catch((cause: unknown) => {
    throw new Error('The sandbox could not be loaded. Check your connection.', { cause });
  });
