import wasmURL from '@jitl/quickjs-wasmfile-release-sync/wasm?url';

/** Not compileStreaming, which needs the host to know WebAssembly's media type. */
export async function loadQuickJs(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch(wasmURL)).arrayBuffer());
}
