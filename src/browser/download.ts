import { zipFiles } from '../course/archive';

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
  if (only && others.length === 0) download(...only);
  else download(`${name}.zip`, zipFiles(files));
}
