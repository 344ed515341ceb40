export function download(name: string, contents: string | Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** One file is downloaded as it is, and several as a zip with this name. */
export function downloadFiles(name: string, files: Record<string, string>): void {
  const [only, ...others] = Object.entries(files);
  if (only && others.length === 0) return download(...only);
  import('../course/archive').then(
    ({ zipFiles }) => download(`${name}.zip`, zipFiles(files)),
    // A download may be the last way to keep work, so it must not depend on the connection.
    () => Object.entries(files).forEach((file) => download(...file)),
  );
}
