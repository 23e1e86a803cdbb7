import { type Child, h, iconButton } from "./dom.ts";
import { icons } from "./icons.ts";

/** Opens a modal dialog, which leaves the page when it is closed. */
export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = (): void => dialog.close();
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      // The backdrop belongs to the dialog itself, and all else to its children.
      onmousedown: (event) => {
        if (event.target === dialog) close();
      },
    },
    h("header", {}, h("h2", {}, title), iconButton(icons.close, "Close", close)),
    h("div", { class: "dialog-body" }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
