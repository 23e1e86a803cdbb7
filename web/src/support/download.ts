const types: Record<string, string> = { svg: "image/svg+xml", json: "application/json" };

/** Offers the content as a file. A folder in the name is dropped. */
export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const type = types[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
