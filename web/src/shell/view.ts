import type { Engine } from "../engine/engine.ts";
import type { Subject } from "../engine/protocol.ts";
import type { Store } from "../support/storage.ts";
import type { Link } from "./link.ts";

/** A game that one view hands to another. */
export interface OpenedPosition {
  /** Where it lives. A user's `game` means something only there. */
  engine: Engine;
  subject: Subject;
  /** As it was written, perhaps cut short: for a heading. */
  title: string;
}

/** What the shell gives to a view. */
export interface App {
  /** A calculator that nobody else uses, so that no view waits for another. */
  newEngine(): Engine;
  /** Name a slot after the view. */
  store: Store;
  /** `detail` goes in the address, as #view/detail, so a reload and the Back button keep it. */
  show(view: string, detail?: string): void;
  /** Changes that detail, with no step for the Back button. */
  setDetail(detail: string): void;
  /** Shows that view, and hands it the game. "play" takes any game. */
  openPosition(view: string, position: OpenedPosition): void;
  /** As if the visitor had followed it. `{ script }` opens a new worksheet and runs it. */
  openLink(link: Link): void;
}

export interface View {
  id: string;
  /** A view with no tab is reached from another, by openPosition(). */
  tab?: { title: string; icon: string };
  /** Called once, when the view is first shown. It restores its own saved state. */
  mount(root: HTMLElement, app: App): MountedView;
}

export interface MountedView {
  /** Each time that it is shown, and that it goes out of sight. */
  onShow?(detail?: string): void;
  onHide?(): void;
  /** For the Share button. */
  share?(): Link | Promise<Link>;
  /** A link that names this view. The visitor's own work must survive it. */
  openLink?(link: Link): void;
  openPosition?(position: OpenedPosition): void;
}
