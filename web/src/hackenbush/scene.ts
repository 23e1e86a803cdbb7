// What the canvas shows.
import type { Point } from "../play/curves.ts";
import type { Analysis } from "./analysis.ts";
import type { Scene, Tag } from "./canvas.ts";
import {
  type Drawing,
  type Edge,
  hangingRepeats,
  stuffOf,
  upwardCurve,
  verticesOf,
} from "./drawing.ts";
import type { Pen } from "./pen.ts";
import type { Cut, FileRequest } from "./protocol.ts";
import { cutTag, labelTags, plantTags, winnersOf } from "./tags.ts";

export interface Extras {
  /** How far labels stand off, in centimetres. Undefined for none. */
  labelGap: number | undefined;
  showsCuts: boolean;
  highlighted: readonly number[];
  afloat: ReadonlySet<Edge>;
  cursor: Point | undefined;
}

export function edgesAt({ edges }: Drawing, indices: readonly number[]): Edge[] {
  return indices.flatMap((index) => edges[index] ?? []);
}

/** The analysis is of this very drawing. */
export function drawingScene(
  drawing: Drawing,
  { survey, values, cuts }: Analysis,
  pen: Pen,
  extras: Extras,
): Scene {
  const standing = survey && edgesAt(drawing, survey.standing);
  const highlighted = new Set<unknown>([pen.pointed, ...edgesAt(drawing, extras.highlighted)]);
  const winning = new Set<Edge>();
  const tags: Tag[] = [];
  if (standing && extras.labelGap !== undefined) {
    tags.push(...labelTags(standing, extras.labelGap, extras.showsCuts ? 0.22 : 0.5));
  }
  if (survey && values) {
    tags.push(
      ...plantTags(
        survey.plants.map((plant) => edgesAt(drawing, plant)),
        values.plants,
      ),
    );
  }
  // Where there is no room for them all, the winning cuts come first.
  const loses = (cut: Cut): number => Number(winnersOf(cut) === "");
  for (const cut of extras.showsCuts ? (cuts ?? []).toSorted((a, b) => loses(a) - loses(b)) : []) {
    const edge = drawing.edges[cut.edge];
    if (edge) tags.push(cutTag(edge, cut));
    if (edge && winnersOf(cut) !== "") winning.add(edge);
  }

  const edges = drawing.edges.map((edge) => {
    const mark = highlighted.has(edge) ? "pointed" : winning.has(edge) ? "hinted" : "";
    return { edge, classes: extras.afloat.has(edge) ? `floating ${mark}` : mark };
  });
  if (pen.ghost) edges.push({ edge: pen.ghost, classes: "ghost" });
  const rings: Scene["rings"] = [];
  if (pen.pointed && !("colour" in pen.pointed)) rings.push({ at: pen.pointed, kind: "pointed" });
  if (pen.anchor) rings.push({ at: pen.anchor, kind: "anchor" });
  if (extras.cursor) rings.push({ at: extras.cursor, kind: "cursor" });
  return { edges, tags, rings };
}

/** The picture as it is drawn, with labels on the edges that are given. */
export function fileOf(drawing: Drawing, labelled: readonly Edge[]): Omit<FileRequest, "format"> {
  const hanging = hangingRepeats(drawing.edges);
  return {
    edges: drawing.edges.map((edge) => ({
      points: upwardCurve(edge, hanging),
      colour: stuffOf(edge),
    })),
    vertices: verticesOf(drawing),
    labels: labelTags(labelled, 0.28).map(({ at, text }) => ({ ...at, text })),
  };
}
