import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect, onTestFinished, test } from "vitest";

import { readExamples } from "./examples.ts";

test("lessons come in the order of their numbers, whether or not the README lists them", () => {
  const folder = mkdtempSync(join(tmpdir(), "examples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "book"));
  for (const name of ["9-races", "13-misere-play", "20-fox-and-geese"]) {
    writeFileSync(join(folder, `book/${name}.cgt`), "# First line\n");
  }
  const rows = "| [a](book/20-fox-and-geese.cgt) | Geese |\n| [b](book/9-races.cgt) | Horses |\n";
  writeFileSync(join(folder, "README.md"), `## The book\n\n${rows}`);

  expect(readExamples(folder).courses).toMatchObject([
    {
      title: "The book",
      lessons: [
        { number: 9, title: "Races", topics: "Horses" },
        { number: 13, title: "Misère play", topics: "First line" },
        { number: 20, title: "Fox and Geese", topics: "Geese" },
      ],
    },
  ]);
});
