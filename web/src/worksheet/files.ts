import { showDialog } from "../support/dialog.ts";
import { button, h, icon, iconButton, setChildren } from "../support/dom.ts";
import { download } from "../support/download.ts";
import { icons } from "../support/icons.ts";
import { toast } from "../support/toast.ts";
import type { Files } from "./requests.ts";
import { mostStoredOfFile } from "./sheet.ts";

const largestFileOpened = 20_000_000;

export function fileContent(bytes: Uint8Array): string {
  const piece = 8192;
  let content = "";
  for (let start = 0; start < bytes.length; start += piece) {
    content += String.fromCharCode(...bytes.subarray(start, start + piece));
  }
  return content;
}

export function downloadFile(path: string, content: string): void {
  const bytes = new Uint8Array(content.length);
  for (let index = 0; index < content.length; index++) bytes[index] = content.charCodeAt(index);
  download(path, bytes);
}

/** Asks the visitor for files from their computer. */
export function chooseFiles(accept: string, take: (name: string, bytes: Uint8Array) => void): void {
  const read = async (file: File): Promise<void> => {
    if (file.size > largestFileOpened) toast(`${file.name} is over the page's limit of 20 MB.`);
    else take(file.name, new Uint8Array(await file.arrayBuffer()));
  };
  const input = h("input", { type: "file", accept, multiple: true });
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) {
      read(file).catch(() => toast(`${file.name} could not be read.`));
    }
  });
  input.click();
}

function sizeOf({ length }: string): string {
  const size = length < 1000 ? `${length} bytes` : `${Math.round(length / 1000)} kB`;
  return length > mostStoredOfFile ? `${size}, too large to outlast a reload` : size;
}

/** The files that a worksheet's scripts can read, and have written. */
export function showFilesDialog(files: Files, onChange: () => void): void {
  const list = h("ul", { class: "listing" });
  const update = (): void => {
    const rows = Object.entries(files).map(([path, content]) =>
      h(
        "li",
        {},
        h("div", {}, h("code", {}, path), h("div", { class: "muted" }, sizeOf(content))),
        iconButton(icons.download, `Download ${path}`, () => downloadFile(path, content)),
      ),
    );
    setChildren(list, ...rows);
  };
  const add = (name: string, bytes: Uint8Array): void => {
    files[name] = fileContent(bytes);
    onChange();
    update();
  };
  update();
  showDialog(
    "Files of this worksheet",
    h(
      "p",
      {},
      "A page cannot reach your disk. What a cell writes comes here, and what it reads, as with ",
      h("code", {}, 'load("rules.cgt")'),
      ", must be added here first.",
    ),
    list,
    h(
      "div",
      {},
      button([icon(icons.plus), "Add a file"], () => chooseFiles("", add)),
    ),
  );
}
