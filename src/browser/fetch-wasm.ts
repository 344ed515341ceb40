let report: (percent: number) => void = () => {};

/** A compiler's worker fetches one engine, and tells the page how far that has come. */
export function watchDownload(listener: (percent: number) => void): void {
  report = listener;
}

async function followDownload(response: Response, length: number): Promise<void> {
  let [bytes, told] = [0, 0];
  const write = (chunk: Uint8Array): void => {
    const percent = Math.floor((100 * (bytes += chunk.length)) / length);
    if (percent > told) report((told = percent));
  };
  await response.body!.pipeTo(new WritableStream({ write }));
}

export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}

/** `length` is in bytes. A host that compresses the file states another. */
export async function fetchWasm(url: string, length: number): Promise<WebAssembly.Module> {
  const response = await fetchFile(url);
  const download = followDownload(response.clone(), length);
  // A browser keeps compiled code only for the host's own response, which must have the right type.
  const headers = { 'content-type': 'application/wasm' };
  const isTyped = response.headers.get('content-type') === headers['content-type'];
  const typed = isTyped ? response : new Response(response.body, { headers });
  return (await Promise.all([WebAssembly.compileStreaming(typed), download]))[0];
}
