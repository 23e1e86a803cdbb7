import { button, h } from "../support/dom.ts";
import type { Slot, Store } from "../support/storage.ts";
import { toast } from "../support/toast.ts";

export interface ShelfOptions<Work> {
  name: string;
  /** "picture". */
  noun: string;
  first: Work;
  read: (data: unknown) => Work | undefined;
  /** Other work has taken the place of that on show. */
  onSwap: (work: Work) => void;
}

/** A view's saved work. What a link brings stands in front of the visitor's own, which is kept. */
export class Shelf<Work> {
  readonly banner: HTMLElement;

  // A link often opens in a second tab. With a slot each, neither tab overwrites the other's work.
  private readonly ownSlot: Slot<Work>;
  private readonly guestSlot: Slot<Work>;
  private own: Work;
  private guest: Work | undefined;

  constructor(
    store: Store,
    private readonly options: ShelfOptions<Work>,
  ) {
    const { name, noun, first, read } = options;
    this.ownSlot = store.slot(name, { version: 1, read });
    this.guestSlot = store.slot(`${name}.guest`, { version: 1, read });
    this.own = this.ownSlot.load() ?? first;
    this.guest = this.guestSlot.load();
    this.banner = h(
      "div",
      { class: "banner", hidden: !this.guest },
      h("span", {}, `This ${noun} was opened from elsewhere. Your own is kept.`),
      button("Back to mine", () => this.dismiss(this.own, `That ${noun} is closed.`), "small"),
      button(
        "Keep this one",
        () => this.dismiss(this.work, `It has replaced your ${noun}.`),
        "small",
      ),
    );
    this.followOtherTabs();
  }

  get work(): Work {
    return this.guest ?? this.own;
  }

  save(work: Work): void {
    if (this.guest) this.guestSlot.save((this.guest = work));
    else this.ownSlot.save((this.own = work));
  }

  receive(guest: Work): void {
    this.swap(this.own, guest);
  }

  private dismiss(kept: Work, remark: string): void {
    const { own, guest } = this;
    this.swap(kept, undefined);
    toast(remark, { label: "Undo", run: () => this.swap(own, guest) });
  }

  private swap(own: Work, guest: Work | undefined): void {
    if (own !== this.own) this.ownSlot.save(own);
    if (guest) this.guestSlot.save(guest);
    else this.guestSlot.remove();
    [this.own, this.guest] = [own, guest];
    this.banner.hidden = !guest;
    this.options.onSwap(this.work);
  }

  // It waits for the focus, so that two tabs never both make the computer's move.
  private followOtherTabs(): void {
    let isBehind = false;
    this.ownSlot.onChange((own) => {
      this.own = own ?? this.own;
      isBehind = !this.guest;
    });
    addEventListener("focus", () => {
      if (isBehind) this.options.onSwap(this.work);
      isBehind = false;
    });
  }
}

/** The `state` of a link, or undefined if it is not JSON. */
export function parsedState(state: string | undefined): unknown {
  try {
    return JSON.parse(state ?? "");
  } catch {
    return undefined;
  }
}
