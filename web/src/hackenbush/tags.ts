// The words that go on a picture.
import { angleFrom, type Point, pointOn, stepFrom, widestOpening } from "../play/curves.ts";
import { anglesAt } from "../play/routes.ts";
import { roomOn, type Tag } from "./canvas.ts";
import { curveOf, type Edge, middleOf, type Vertex } from "./drawing.ts";
import type { Cut } from "./protocol.ts";

/**
 * The edges' numbers, in this order, and the names of their vertices. A number stands that
 * `share` of the way along its edge, and `gap` centimetres off it.
 */
export function labelTags(edges: readonly Edge[], gap: number, share = 0.5): Tag[] {
  const meeting = new Map<Vertex, Edge[]>();
  const numbers = edges.map((edge, index): Tag => {
    for (const end of new Set([edge.from, edge.to]))
      meeting.set(end, [...(meeting.get(end) ?? []), edge]);
    const curve = curveOf(edge);
    const turn = edge.from !== edge.to && edge.bend > 0 ? Math.PI / 2 : -Math.PI / 2;
    const side = angleFrom(pointOn(curve, share - 0.05), pointOn(curve, share + 0.05)) + turn;
    const at = stepFrom(pointOn(curve, share), side, gap);
    return { at, text: String(index + 1), kind: "number", room: roomOn(edge) };
  });
  const names = [...meeting].flatMap(([vertex, own]): Tag[] => {
    if (vertex.y === 0) return [];
    const at = stepFrom(vertex, widestOpening(anglesAt(vertex, own, true), 0), 1.15 * gap);
    return [{ at, text: vertex.name, kind: "name", room: Math.min(...own.map(roomOn)) }];
  });
  return [...numbers, ...names];
}

/** Under each plant's feet. */
export function plantTags(
  plants: readonly (readonly Edge[])[],
  values: readonly (string | null)[],
): Tag[] {
  const placed = plants.map((edges, index) => {
    const feet = edges.flatMap(({ from, to }) => [from, to]).filter(({ y }) => y === 0);
    const xs = feet.map(({ x }) => x);
    const at: Point = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: 0 };
    return { at, text: values[index] ?? "?" };
  });
  placed.sort((a, b) => a.at.x - b.at.x);
  return placed.map(({ at, text }, index) => {
    const [west = -Infinity, east = Infinity] = [placed[index - 1]?.at.x, placed[index + 1]?.at.x];
    return { at, text, kind: "plant", room: Math.min(at.x - west, east - at.x) };
  });
}

/** "Left", "Right", "both" or nothing. */
export function winnersOf({ wins }: Cut): string {
  if (wins.left && wins.right) return "both";
  return wins.left ? "Left" : wins.right ? "Right" : "";
}

/** On a green edge, the tick says for whom the cut wins, unless it is both. */
export function cutTag(edge: Edge, cut: Cut): Tag {
  const winners = winnersOf(cut);
  const whose = edge.colour === "green" && winners !== "both" ? winners.charAt(0) : "";
  return {
    at: middleOf(edge),
    otherPlaces: [0.72, 0.28, 0.85].map((share) => pointOn(curveOf(edge), share)),
    text: (winners === "" ? "" : `✓${whose} `) + (cut.value ?? "?"),
    kind: winners === "" ? "cut" : "cut wins",
    room: roomOn(edge),
  };
}
