import { showDialog } from "../support/dialog.ts";
import { button, h, icon } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { fragmentOf, type Link } from "./link.ts";

// Mail and chat programs cut longer links.
const longestSafeLink = 8000;

export function showShareDialog(link: Link): void {
  const address = location.href.replace(/#.*/s, "") + fragmentOf(link);
  const field = h("input", { class: "field code", readonly: true, "aria-label": "Link" });
  field.value = address;
  const status = h("p", { class: "muted", role: "status" });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(address);
      status.textContent = "The link is copied.";
    } catch {
      status.textContent = "The link is selected: copy it from the box.";
    }
  };
  showDialog(
    "Share",
    h("p", {}, "The link holds the work itself. Nothing is uploaded."),
    h(
      "div",
      { class: "row" },
      field,
      button([icon(icons.copy), "Copy"], () => void copy(), "primary"),
    ),
    status,
    location.protocol === "file:" &&
      h(
        "p",
        { class: "muted" },
        "This page is a file on your computer. On another, put the part from # onward after " +
          "the address of their copy.",
      ),
    address.length > longestSafeLink &&
      h("p", { class: "muted" }, "Some programs cut a link this long. A download is safer."),
  );
  void copy();
}
