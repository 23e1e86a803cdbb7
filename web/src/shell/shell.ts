import { eventOf } from "../engine/failure.ts";
import { engineModule } from "../engine/module.ts";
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

const oldBrowser =
  "This browser cannot run Upstar. It needs WebAssembly, in a Chrome, Edge, Firefox or Safari " +
  "from mid-2024 or later.";

function addressOf(view: string, detail?: string): string {
  return detail === undefined ? `#${view}` : `#${view}/${detail}`;
}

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
    engineModule().catch(() => warning.after(h("p", { class: "banner warning" }, oldBrowser)));
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  show(id: string, detail?: string): MountedView {
    const isElsewhere = id !== this.current || detail !== undefined;
    if (isElsewhere) history.pushState(null, "", addressOf(id, detail));
    return this.enter(id, detail);
  }

  setDetail(detail: string): void {
    history.replaceState(null, "", addressOf(this.current, detail));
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
    const [, named, detail] = /^#(\w+)(?:\/(.+))?$/.exec(location.hash) ?? [];
    const { id } = this.viewCalled(link ? this.viewFor(link) : (named ?? this.lastView.load()));
    history.replaceState(null, "", addressOf(id, detail));
    const view = this.enter(id, detail);
    if (link) view.openLink?.(link);
  }

  private viewCalled(id?: string): View {
    return this.views.find((view) => view.id === id) ?? this.views[0];
  }

  private enter(id: string, detail?: string): MountedView {
    const view = this.viewCalled(id);
    let entry = this.mounted.get(view.id);
    const previous = view.id === this.current ? undefined : this.mounted.get(this.current);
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
    entry.view.onShow?.(detail);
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
