import { expect, test } from "vitest";

import { fragmentOf, linkIn } from "./link.ts";

test.each(["1 + ½", "a&view=b&v=1", "100% (*)\n#'!", ""])("%j comes back from a link", (text) => {
  expect(linkIn(fragmentOf({ script: text }))).toEqual({ script: text });
  const link = { script: text, view: "hackenbush", state: text };
  expect(linkIn(fragmentOf(link))).toEqual(link);
});

test("a link written by hand keeps its plus, its ampersand and a stray percent", () => {
  expect(linkIn('#run=1+1;"%&%ff"')).toEqual({ script: '1+1;"%&\uFFFD"' });
});

test("of a later version's link, the script is still run", () => {
  expect(linkIn("#run=1&view=hackenbush&state=x&v=2")).toEqual({ script: "1" });
  expect(linkIn("#worksheet")).toBeUndefined();
});
