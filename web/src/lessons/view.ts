import "./lessons.css";

import examples from "embedded:examples";

import { prose } from "../results/text.ts";
import type { App, View } from "../shell/view.ts";
import { h, icon } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import type { Lesson } from "./course.ts";

function card({ id, number, title, topics }: Lesson, app: App): HTMLElement {
  return h(
    "button",
    { type: "button", class: "card lesson", onclick: () => app.show("worksheet", id) },
    h(
      "span",
      { class: "lesson-number" },
      number === undefined ? icon(icons.sheet) : String(number),
    ),
    h("strong", {}, title),
    h("span", { class: "muted" }, ...prose(topics)),
  );
}

export const lessonsView: View = {
  id: "lessons",
  tab: { title: "Lessons", icon: icons.book },
  mount(root, app) {
    const courses = examples.courses.flatMap(({ title, lessons }) => [
      h("h2", {}, title),
      h("div", { class: "course" }, ...lessons.map((lesson) => card(lesson, app))),
    ]);
    const lead =
      "Each lesson is a worksheet, and every claim in it is checked as it runs. " +
      "Change one, and see what the failed check tells you.";
    root.append(h("div", { class: "lessons" }, h("p", {}, lead), ...courses));
    return {};
  },
};
