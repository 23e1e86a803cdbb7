import { button, h } from "../support/dom.ts";
import { isRecord, type Slot, type Store } from "../support/storage.ts";
import { toast } from "../support/toast.ts";

interface Kept<Work> {
  own: Work;
  guest?: Work;
}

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

  private readonly slot: Slot<Kept<Work>>;
  private kept: Kept<Work>;

  constructor(
    store: Store,
    private readonly options: ShelfOptions<Work>,
  ) {
    const { name, noun, first, read } = options;
    this.slot = store.slot<Kept<Work>>(name, {
      version: 1,
      read(data) {
        if (!isRecord(data)) return undefined;
        const own = read(data.own);
        return own && { own, guest: read(data.guest) };
      },
    });
    this.kept = this.slot.load() ?? { own: first };
    const replace = (kept: Kept<Work>, remark: string): void => {
      const before = this.kept;
      this.swap(kept);
      toast(remark, { label: "Undo", run: () => this.swap(before) });
    };
    this.banner = h(
      "div",
      { class: "banner", hidden: !this.kept.guest },
      h("span", {}, `This ${noun} was opened from elsewhere. Your own is kept.`),
      button(
        "Back to mine",
        () => replace({ own: this.kept.own }, `That ${noun} is closed.`),
        "small",
      ),
      button(
        "Keep this one",
        () => replace({ own: this.work }, `It is now your ${noun}.`),
        "small",
      ),
    );
  }

  get work(): Work {
    return this.kept.guest ?? this.kept.own;
  }

  save(work: Work): void {
    if (work === this.work) return;
    this.kept = this.kept.guest ? { ...this.kept, guest: work } : { own: work };
    this.slot.save(this.kept);
  }

  receive(guest: Work): void {
    this.swap({ own: this.kept.own, guest });
  }

  private swap(kept: Kept<Work>): void {
    this.kept = kept;
    this.slot.save(kept);
    this.banner.hidden = !kept.guest;
    this.options.onSwap(this.work);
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
