import wasmURL from '@jitl/quickjs-wasmfile-release-sync/wasm?url';

/** Not compileStreaming, which needs the host to know WebAssembly's media type. */
export async function loadQuickJs(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(wasmURL)).arrayBuffer());
  } catch (cause) {
    throw new Error('The sandbox could not be loaded. Check your connection.', { cause });
  }
}
