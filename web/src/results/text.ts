import { button, h } from "../support/dom.ts";

// Laying out much more than this would freeze the page.
const charactersAtATime = 20_000;

/** Whether the text lines things up with spaces, or draws with characters. */
function needsFixedWidth(text: string): boolean {
  return /\S {2}|\t|^ {4}|[─-◿]/m.test(text);
}

/** Text with its line breaks. A very long one comes a piece at a time. */
export function textBlock(text: string, kind = ""): HTMLElement {
  const start = text.slice(0, charactersAtATime);
  const block = h(needsFixedWidth(start) ? "pre" : "p", { class: `text ${kind}`.trim() }, start);
  let shown = start.length;
  const more = button(
    "Show more",
    () => {
      more.before(text.slice(shown, shown + charactersAtATime));
      shown += charactersAtATime;
      more.hidden = shown >= text.length;
    },
    "small",
  );
  if (shown < text.length) block.append(more);
  return block;
}

/** A message in which `this` is code. */
export function prose(text: string): (Node | string)[] {
  return text
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
