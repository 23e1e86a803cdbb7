export interface Lesson {
  /** Of its worksheet, and fit for an address. */
  id: string;
  /** Under examples/. */
  path: string;
  folder: string;
  number?: number;
  title: string;
  topics: string;
}

export interface Course {
  title: string;
  lessons: Lesson[];
}

export interface Examples {
  courses: Course[];
  /** All that a lesson may read, by its path under examples/. */
  files: Record<string, string>;
}
