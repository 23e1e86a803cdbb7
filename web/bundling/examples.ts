import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";

import type { Course, Examples, Lesson } from "../src/lessons/course.ts";

const readable = /\.(cgt|csv|tsv|txt|json|g6)$/;

/** The page has no input, so it cannot run a script whose comments show it at the end of a pipe. */
function needsPipe(script: string): boolean {
  return /^#.*\|\s*upstar\b/m.test(script);
}

/** The heading and the topics of each script in the README's tables, in their order. */
function indexIn(readme: string): Map<string, { course: string; topics: string }> {
  const index = new Map<string, { course: string; topics: string }>();
  let course = "";
  for (const line of readme.split("\n")) {
    course = /^## (.*)/.exec(line)?.[1] ?? course;
    const [, links = "", cell = ""] = /^\|(.*?)\|(.*)\|$/.exec(line) ?? [];
    const topics = cell.replace(/\[(.*?)\]\(.*?\)/g, "$1").replace(/\\(.)/g, "$1");
    for (const [, path = ""] of links.matchAll(/\(([^()]+\.cgt)\)/g)) {
      index.set(path, { course, topics: topics.trim() });
    }
  }
  return index;
}

/** Words of a file's name that a title spells in another way. */
const spellings = new Map([
  ..."Domineering Fox Geese Hackenbush Hare Hounds Kayles Nim NoGo"
    .split(" ")
    .map((name) => [name.toLowerCase(), name] as const),
  ["misere", "misère"],
]);

function sentenceCase(slug: string): string {
  const words = slug.replace(/\w+/g, (word) => spellings.get(word) ?? word);
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll("-", " ");
}

function lessonOf(path: string, topics: string): Lesson {
  const [, number, slug = ""] = /^(?:(\d+)-)?(.*)$/.exec(basename(path, ".cgt")) ?? [];
  return {
    id: `lesson-${path.replace(/\.cgt$/, "").replace(/\W+/g, "-")}`,
    path,
    folder: dirname(path).replace(/^\.$/, ""),
    number: number === undefined ? undefined : Number(number),
    title: sentenceCase(slug),
    topics,
  };
}

/**
 * Every script is a lesson. One that the README does not list is described by its first line, and
 * joins the course of its folder. Numbered lessons come in the order of their numbers.
 */
export function readExamples(folder: string): Examples {
  const read = (path: string): string => readFileSync(join(folder, path), "utf8");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = Object.fromEntries(paths.filter((p) => readable.test(p)).map((p) => [p, read(p)]));
  const index = indexIn(read("README.md"));
  const courseOfFolder = new Map([...index].map(([path, { course }]) => [dirname(path), course]));
  const courses = new Map<string, Course>();
  for (const path of new Set([...index.keys(), ...paths])) {
    const script = files[path];
    if (!path.endsWith(".cgt") || script === undefined || needsPipe(script)) continue;
    const title = index.get(path)?.course ?? courseOfFolder.get(dirname(path)) ?? "More";
    const topics = index.get(path)?.topics ?? /^# (.*)/.exec(script)?.[1] ?? "";
    const course = courses.get(title) ?? { title, lessons: [] };
    course.lessons.push(lessonOf(path, topics));
    courses.set(title, course);
  }
  for (const { lessons } of courses.values()) {
    lessons.sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  }
  return { courses: [...courses.values()], files };
}
