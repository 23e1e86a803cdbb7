import { eventOf } from "../engine/failure.ts";
import { newEngine } from "../engine/threads.ts";
import { button, h, icon, iconButton } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { Store } from "../support/storage.ts";
import { toast } from "../support/toast.ts";
import { type Link, linkIn } from "./link.ts";
import { showSettings, startAppearance } from "./settings.ts";
import { showShareDialog } from "./share.ts";
import type { App, MountedView, OpenedPosition, View } from "./view.ts";

const scriptView = "worksheet";

const storageWarning =
  "This browser is not keeping your work: its storage is full or switched off. " +
  "Download or share it before you leave.";

/** The frame of the page, which shows one view at a time. */
export class Shell implements App {
  readonly store = new Store(() => localStorage);
  readonly newEngine = newEngine;

  private readonly main = h("main");
  private readonly tabs = h("nav", { class: "tabs", "aria-label": "Views" });
  private readonly shareButton = button(
    [icon(icons.share), "Share"],
    () => void this.share(),
    "quiet",
  );
  private readonly mounted = new Map<string, { root: HTMLElement; view: MountedView }>();
  private readonly lastView = this.store.slot("view", {
    version: 1,
    read: (data) => (typeof data === "string" ? data : undefined),
  });
  private current = "";

  /** A first visit shows the first view. */
  constructor(private readonly views: readonly [View, ...View[]]) {}

  start(): void {
    const warning = h("p", { class: "banner warning", role: "alert", hidden: true });
    warning.append(storageWarning);
    this.store.onTrouble = (hasTrouble) => (warning.hidden = !hasTrouble);
    startAppearance(this.store);
    document.body.append(this.header(), warning, this.main);
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  show(id: string): MountedView {
    const shown = this.enter(id);
    if (location.hash !== `#${this.current}`) history.pushState(null, "", `#${this.current}`);
    return shown;
  }

  openPosition(view: string, position: OpenedPosition): void {
    this.show(view).openPosition?.(position);
  }

  openLink(link: Link): void {
    this.show(this.viewFor(link)).openLink?.(link);
  }

  private viewFor(link: Link): string {
    return this.views.find(({ id }) => id === link.view)?.id ?? scriptView;
  }

  private header(): HTMLElement {
    for (const { id, tab } of this.views) {
      if (!tab) continue;
      const attributes = { type: "button", "data-view": id, onclick: () => void this.show(id) };
      this.tabs.append(h("button", attributes, icon(tab.icon), h("span", {}, tab.title)));
    }
    return h(
      "header",
      { class: "top" },
      h("h1", {}, h("span", { class: "logo", "aria-hidden": true }, "↑∗"), "Upstar"),
      this.tabs,
      this.shareButton,
      iconButton(icons.settings, "Settings and about", () => showSettings(this.store)),
    );
  }

  // A link leaves the address once it has been opened, so that a reload keeps later edits.
  private followAddress(): void {
    const link = linkIn(location.hash);
    const named = this.views.find(({ id }) => `#${id}` === location.hash)?.id;
    const view = this.enter(link ? this.viewFor(link) : (named ?? this.lastView.load() ?? ""));
    history.replaceState(null, "", `#${this.current}`);
    if (link) view.openLink?.(link);
  }

  private enter(id: string): MountedView {
    const view = this.views.find((candidate) => candidate.id === id) ?? this.views[0];
    let entry = this.mounted.get(view.id);
    if (entry && view.id === this.current) return entry.view;
    const previous = this.mounted.get(this.current);
    previous?.view.onHide?.();
    if (previous) previous.root.hidden = true;
    this.current = view.id;
    if (!entry) {
      const root = this.main.appendChild(h("section", { class: "view", "data-view": view.id }));
      entry = { root, view: view.mount(root, this) };
      this.mounted.set(view.id, entry);
    }
    entry.root.hidden = false;
    this.shareButton.disabled = !entry.view.share;
    if (view.tab) {
      this.lastView.save(view.id);
      for (const tab of this.tabs.querySelectorAll("button")) {
        tab.setAttribute("aria-current", String(tab.dataset.view === view.id));
      }
    }
    entry.view.onShow?.();
    return entry.view;
  }

  private async share(): Promise<void> {
    try {
      const link = await this.mounted.get(this.current)?.view.share?.();
      if (link) showShareDialog(link);
    } catch (error) {
      toast(`There is no link to share: ${eventOf(error).text}`);
    }
  }
}
