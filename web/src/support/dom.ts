export type Child = Node | string | false | null | undefined;

/** "onclick" and the like take listeners. An attribute that is false or undefined is left out. */
export type Attributes = {
  [Type in keyof GlobalEventHandlersEventMap as `on${Type}`]?: (
    event: GlobalEventHandlersEventMap[Type],
  ) => void;
} & Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function isShown(child: Child): child is Node | string {
  return child !== false && child !== "" && child !== null && child !== undefined;
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value as EventListener);
    } else if (name.startsWith("aria-") && value !== undefined) {
      element.setAttribute(name, String(value));
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children.filter(isShown));
  return element;
}

/** An HTML element. A string child is always text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

/** An SVG element. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter(isShown));
}

/** A line drawing, from a path in a box of 24 by 24. */
export function icon(path: string): SVGSVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: path }),
  );
}

/** `kind` adds classes: "primary", "quiet", "small". */
export function button(label: Child | Child[], onclick: () => void, kind = ""): HTMLButtonElement {
  const children = Array.isArray(label) ? label : [label];
  return h("button", { type: "button", class: `button ${kind}`.trim(), onclick }, ...children);
}

export function iconButton(path: string, label: string, onclick: () => void): HTMLButtonElement {
  const attributes = { type: "button", title: label, "aria-label": label, onclick };
  return h("button", { ...attributes, class: "button quiet square" }, icon(path));
}

export function searchField(label: string, oninput: () => void): HTMLInputElement {
  const attributes = { placeholder: label, "aria-label": label, oninput };
  return h("input", { ...attributes, type: "search", class: "field" });
}
