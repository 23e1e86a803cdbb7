import { expect, test } from "vitest";

import { Store } from "../support/storage.ts";
import { newSheet, type Sheet } from "./sheet.ts";
import { Shelf } from "./shelf.ts";

function setUp(longest = Infinity): { items: Map<string, string>; store: Store; shelf: Shelf } {
  const items = new Map<string, string>();
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (text.length > longest) throw new Error("full");
      items.set(key, text);
    },
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
  const store = new Store(() => storage);
  return { items, store, shelf: new Shelf(store) };
}

const sheetOf = (text: string): Sheet => newSheet("Work", "own", [{ kind: "code", text }]);

test("when two tabs change one sheet, both changes are kept", () => {
  const { shelf } = setUp();
  expect(shelf.save("a", sheetOf("1"))).toBe("a");
  expect(shelf.save("a", sheetOf("2"))).not.toBe("a");
  const kept = shelf.all().map(({ sheet }) => `${sheet.title}: ${sheet.cells[0]?.text ?? ""}`);
  expect(kept.sort()).toEqual(["Work (copy): 2", "Work: 1"]);
});

test("when storage is short, the results go and the input stays", () => {
  const { shelf, store } = setUp(1000);
  const troubles: boolean[] = [];
  store.onTrouble = (hasTrouble) => troubles.push(hasTrouble);
  const events = [{ kind: "print" as const, text: "x".repeat(2000) }];
  const run = { text: "f()", name: "", events, paths: [] };
  shelf.save("a", newSheet("Work", "own", [{ kind: "code", text: "f()", run }]));
  expect(shelf.slot("a").load()?.cells).toEqual([{ kind: "code", text: "f()" }]);
  expect(troubles.at(-1)).toBe(false);
});

test.each(['{"version":2,"data":{"title":"","cells":[]}}', '{"version":1,"data":[]}', "{"])(
  "what cannot be read is set aside, not overwritten: %s",
  (stored) => {
    const { items, shelf } = setUp();
    items.set("upstar.sheet.a", stored);
    expect(shelf.all()).toEqual([]);
    shelf.save("a", sheetOf("1"));
    expect([...items.values()]).toContain(stored);
  },
);
