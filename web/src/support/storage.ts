const prefix = "upstar.";

export interface Format<T> {
  version: number;
  /** Checks what was stored by this version or an earlier one. Undefined if it makes no sense. */
  read(data: unknown, version: number): T | undefined;
}

/** One value that outlives the page. */
export interface Slot<T> {
  load(): T | undefined;
  /** False if the browser would not keep it, in which case the page has said so. */
  save(value: T): boolean;
  remove(): void;
  /** When another tab has saved or removed it, until the signal says to stop. */
  onChange(listener: (value: T | undefined) => void, signal?: AbortSignal): void;
}

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null;
}

/** The browser's storage, which may be full, switched off, or written by a newer page. */
export class Store {
  /** Told whether anything is unsaved, each time that changes. */
  onTrouble: (hasTrouble: boolean) => void = () => undefined;

  private readonly unsaved = new Map<string, string>();

  /** Reaching for `localStorage` can throw, so it is done afresh each time. */
  constructor(private readonly storage: () => Storage) {}

  slot<T>(name: string, format: Format<T>): Slot<T> {
    const key = prefix + name;
    const load = (): T | undefined => this.load(key, format);
    return {
      load,
      save: (data) => this.write(key, JSON.stringify({ version: format.version, data })),
      remove: () => void this.write(key, null),
      onChange(listener, signal) {
        const tell = (event: StorageEvent): void => {
          if (event.key === key) listener(load());
        };
        addEventListener("storage", tell, { signal });
      },
    };
  }

  /** The names of the slots that start so. */
  names(start: string): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      const storage = this.storage();
      for (let index = 0; index < storage.length; index++) keys.add(storage.key(index) ?? "");
    } catch {
      // Then nothing is stored.
    }
    return [...keys]
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  }

  private load<T>(key: string, format: Format<T>): T | undefined {
    let text: string | null = null;
    try {
      text = this.unsaved.get(key) ?? this.storage().getItem(key);
      const stored: unknown = JSON.parse(text ?? "null");
      if (isRecord(stored) && typeof stored.version === "number") {
        const isKnown = stored.version <= format.version;
        const value = isKnown ? format.read(stored.data, stored.version) : undefined;
        if (value !== undefined) return value;
      }
    } catch {
      // It is set aside below.
    }
    // The next save would destroy what this page cannot read.
    if (text !== null) this.write(`${prefix}unread.${key.slice(prefix.length)}`, text);
    return undefined;
  }

  private write(key: string, text: string | null): boolean {
    const hadTrouble = this.unsaved.size > 0;
    this.unsaved.delete(key);
    try {
      if (text === null) this.storage().removeItem(key);
      else this.storage().setItem(key, text);
    } catch {
      if (text !== null) this.unsaved.set(key, text);
    }
    if (hadTrouble !== this.unsaved.size > 0) this.onTrouble(!hadTrouble);
    return !this.unsaved.has(key);
  }
}
