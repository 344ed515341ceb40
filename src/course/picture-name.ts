/** The file that the address of a Markdown picture names, in a lesson's folder. */
export function pictureNameOf(address: string): string {
  const path = address.replace(/^\.\//, '');
  try {
    return decodeURIComponent(path).normalize();
  } catch {
    // A % that starts no escape is part of the name.
    return path.normalize();
  }
}
