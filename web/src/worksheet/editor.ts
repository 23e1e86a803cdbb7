import {
  acceptCompletion,
  closeCompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorView, type KeyBinding, keymap, placeholder, tooltips } from "@codemirror/view";

import { completion, entryAt, hoverHelp } from "./assistance.ts";
import { highlighting, marks } from "./marks.ts";
import type { Reader } from "./reader.ts";

export interface EditorHost {
  reader: Reader;
  names(): string[];
  onEdit(text: string): void;
  run(options: { movesOn: boolean }): void;
  /** Moves the cursor to the cell before or after. False if there is none. */
  leave(step: -1 | 1): boolean;
  /** Backspace in an empty cell. */
  remove(): void;
  showHelp(name?: string): void;
}

function breakLine(view: EditorView): boolean {
  const { from } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const indent = /^ */.exec(line.text.slice(0, from - line.from))?.[0] ?? "";
  view.dispatch(view.state.replaceSelection(`\n${indent}`), { scrollIntoView: true });
  return true;
}

/** Enter runs a cell that is whole, unless the cursor is back among several lines. */
function isReadyToRun({ state }: EditorView, reader: Reader): boolean {
  const isAtEnd = state.sliceDoc(state.selection.main.head).trim() === "";
  if (state.doc.lines > 1 && !isAtEnd) return false;
  return reader.outline(state.doc.toString()).mistake?.isUnfinished !== true;
}

/** Tab completes a word. Anywhere else it moves the focus, as on any page. */
function complete(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") {
    const { head } = view.state.selection.main;
    return /\\\w*$|^:\w*$/.test(view.state.sliceDoc(0, head)) && startCompletion(view);
  }
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  acceptCompletion(view);
  return true;
}

function bindings(host: EditorHost): KeyBinding[] {
  const run = (view: EditorView, movesOn: boolean): boolean => {
    closeCompletion(view);
    host.run({ movesOn });
    return true;
  };
  const leave = (view: EditorView, step: -1 | 1): boolean => {
    const { main } = view.state.selection;
    const top = (offset: number): number | undefined => view.coordsAtPos(offset)?.top;
    const isAtEdge = top(view.moveVertically(main, step > 0).head) === top(main.head);
    return main.empty && isAtEdge && host.leave(step);
  };
  const removeIfEmpty = ({ state }: EditorView): boolean => {
    if (state.doc.length === 0) host.remove();
    return state.doc.length === 0;
  };
  const help = ({ state }: EditorView): boolean => {
    const found = entryAt(host.reader, state.doc.toString(), state.selection.main.head);
    host.showHelp(found?.entry.name);
    return true;
  };
  return [
    {
      key: "Enter",
      run: (view) => (isReadyToRun(view, host.reader) ? run(view, true) : breakLine(view)),
    },
    { key: "Shift-Enter", run: (view) => run(view, true) },
    { key: "Mod-Enter", run: (view) => run(view, false) },
    { key: "Alt-Enter", run: breakLine },
    { key: "Tab", run: complete },
    { key: "ArrowUp", run: (view) => leave(view, -1) },
    { key: "ArrowDown", run: (view) => leave(view, 1) },
    { key: "Backspace", run: removeIfEmpty },
    { key: "F1", run: help },
  ];
}

/** The text field of one cell. */
export function createEditor(text: string, host: EditorHost): EditorView {
  return new EditorView({
    doc: text,
    extensions: [
      history(),
      keymap.of([...bindings(host), ...historyKeymap, ...defaultKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Input", enterkeyhint: "enter" }),
      placeholder("Type a game, and press Enter"),
      highlighting(host.reader),
      marks,
      completion(host.reader, () => host.names()),
      hoverHelp(host.reader),
      tooltips({ position: "fixed" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) host.onEdit(state.doc.toString());
      }),
    ],
  });
}
