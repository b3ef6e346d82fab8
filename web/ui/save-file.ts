/** Long enough for a browser that asks where to save before it reads the file. */
const addressLifetime = 10 * 60_000;

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), addressLifetime);
}
