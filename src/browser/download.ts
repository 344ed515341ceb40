import { strToU8, zipSync } from 'fflate';

/** One file is downloaded as it is, and several as a zip with this name. */
export function downloadFiles(name: string, files: Record<string, string>): void {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  const [fileName, bytes] =
    entries.length === 1 ? entries[0]! : [`${name}.zip`, zipSync(Object.fromEntries(entries))];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
