import { expect, test } from "vitest";

import { addEdge, type Drawing, hangingRepeats, sketchOf } from "./drawing.ts";
import { firstPicture } from "./examples.ts";
import { repeatOf, stretchesOf } from "./repeats.ts";
import { pack, unpack } from "./saved.ts";

const blank: Drawing = { edges: [], isChildish: false };
const third = { colour: "red", repeat: "[RB]" } as const;

test.each([
  ["rb", "[RB]"],
  [" [R B] ", "[RB]"],
  ["[B]R", "[[B]R]"],
  ["[[G]]", "[[G]]"],
])("%j is typed for %j", (typed, repeat) => {
  expect(repeatOf(typed)).toBe(repeat);
});

test.each(["", "[]", "B[]", "BG", "B]", "][B", "[B", "X"])("%j is no repeat", (typed) => {
  expect(repeatOf(typed)).toBeUndefined();
});

test("the edges that repeat touch, and get ever shorter", () => {
  const stretches = stretchesOf("[RBB]");
  expect(stretches.slice(0, 4).map(({ colour }) => colour)).toEqual(["red", "blue", "blue", "red"]);
  stretches.reduce((last, next) => {
    expect(next.start).toBe(last.end);
    expect(next.end - next.start).toBeLessThan(last.end - last.start);
    return next;
  });
  expect(stretches.at(-1)?.end).toBeGreaterThan(0.98);
});

test("a repeat is stored, and pictures without one are stored as ever", () => {
  const drawing = addEdge(blank, { x: 0, y: 0 }, { x: 0, y: 3 }, third);
  expect(sketchOf(drawing).edges).toEqual([["ground", "a", "[RB]"]]);
  expect(unpack(JSON.parse(JSON.stringify(pack(drawing))))).toEqual(drawing);
  expect(pack(unpack(firstPicture) ?? blank).edges.map((edge) => edge[2])).toEqual(
    firstPicture.edges.map((edge) => edge[2]),
  );
  expect(unpack({ ...pack(drawing), edges: [[0, 1, "[RB", 0]] })).toBeUndefined();
});

test("a repeat grows away from the ground, whichever way it was drawn", () => {
  const upward = addEdge(blank, { x: 0, y: 0 }, { x: 0, y: 3 }, third).edges;
  const downward = addEdge(blank, { x: 0, y: 3 }, { x: 0, y: 0 }, third).edges;
  expect(hangingRepeats(upward).size).toBe(0);
  expect([...hangingRepeats(downward)]).toEqual(downward);
});
