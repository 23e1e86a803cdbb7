import { button, h, icon } from "../support/dom.ts";
import { download } from "../support/download.ts";
import { icons } from "../support/icons.ts";

const pixelsInRem = 16;

/** A drawing that the engine made. It grows with the text, and results.css gives it the theme. */
export function pictureElement(svgText: string, scale = 1): Element {
  const picture = document.importNode(
    new DOMParser().parseFromString(svgText, "image/svg+xml").documentElement,
    true,
  );
  if (!(picture instanceof SVGSVGElement)) return h("p", { class: "muted" }, "(no picture)");
  picture.classList.add("picture");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", "Picture");
  const width = (scale * Number(picture.getAttribute("width"))) / pixelsInRem;
  picture.style.setProperty("--width", `${width}rem`);
  return picture;
}

/** The same, with its downloads. */
export function figureElement(svgText: string, tikz?: string): HTMLElement {
  const offer = (label: string, name: string, content: string): HTMLElement =>
    button([icon(icons.download), label], () => download(name, content), "quiet small");
  return h(
    "figure",
    { class: "figure" },
    h("div", { class: "scrolls" }, pictureElement(svgText)),
    h(
      "figcaption",
      {},
      offer("SVG", "picture.svg", svgText),
      tikz !== undefined && offer("TikZ", "picture.tex", tikz),
    ),
  );
}
