import { svg } from "../support/dom.ts";
import type { Ink, Player } from "./protocol.ts";

export const playerNames = { left: "Left", right: "Right" } as const;
export const playerInks = { left: "blue", right: "red" } as const;

export const opponentOf = (player: Player): Player => (player === "left" ? "right" : "left");

/** Blue is solid, red hollow and green dashed. */
export function inkedPath(d: string, ink: Ink, classes = ""): SVGGElement {
  return svg(
    "g",
    { class: `stroke ${ink} ${classes}`.trim() },
    svg("path", { class: "halo", d }),
    svg("path", { class: "outer", d }),
    ink === "red" && svg("path", { class: "core", d }),
  );
}

/** A short edge, to stand beside a colour's name. */
export function swatch(ink: Ink): SVGSVGElement {
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 22 22", "aria-hidden": true },
    inkedPath("M3 19L19 3", ink),
  );
}
