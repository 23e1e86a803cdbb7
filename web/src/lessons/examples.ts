import examples from "embedded:examples";

import { fileContent } from "../worksheet/files.ts";
import type { Files } from "../worksheet/requests.ts";
import type { Lesson } from "./course.ts";

export function lessonWithId(id: string): (Lesson & { script: string }) | undefined {
  const lesson = examples.courses.flatMap((course) => course.lessons).find((l) => l.id === id);
  return lesson && { ...lesson, script: examples.files[lesson.path] ?? "" };
}

/**
 * The files under examples/, by the paths that reach them: from the top of the project, and from
 * the folder of a lesson.
 */
export function libraryFor(folder: string | undefined): Files {
  const files: Files = {};
  const above = folder ? folder.split("/") : [];
  for (const [path, text] of Object.entries(examples.files)) {
    const content = fileContent(new TextEncoder().encode(text));
    files[`examples/${path}`] = content;
    for (let depth = 0; folder !== undefined && depth <= above.length; depth++) {
      const common = above
        .slice(0, depth)
        .map((name) => `${name}/`)
        .join("");
      const climb = "../".repeat(above.length - depth);
      if (path.startsWith(common)) files[climb + path.slice(common.length)] = content;
    }
  }
  return files;
}
