import type { Packed } from "./saved.ts";

/** What a first visit shows: a tree, a house and a flower. */
// prettier-ignore
export const firstPicture: Packed = {
  vertices: [
    [0, 0, ""], [0, 1.3, "a"], [-0.9, 2.2, "b"], [0.75, 2.35, "c"], [-1.55, 3.05, "d"],
    [-0.55, 3.3, "e"], [0.45, 3.5, "f"], [1.45, 3.15, "g"],
    [2.4, 0, ""], [2.4, 1.7, "h"], [4.6, 1.7, "i"], [4.6, 0, ""], [3.5, 2.9, "j"],
    [6.3, 0, ""], [6.4, 2, "k"],
  ],
  edges: [
    [0, 1, "blue", 0], [1, 2, "red", 0], [2, 4, "blue", 0], [2, 5, "blue", 0], [1, 3, "red", 0],
    [3, 6, "blue", 0], [3, 7, "blue", 0],
    [8, 9, "red", 0], [9, 12, "blue", 0], [12, 10, "blue", 0], [9, 10, "blue", 0], [10, 11, "red", 0],
    [13, 14, "green", 0.15], [14, 14, "red", 2.85], [14, 14, "blue", 1.45], [14, 14, "red", 0.05],
  ],
  isChildish: false,
};

/** More pictures to start from, as scripts. */
export const examples: Record<string, string> = {
  "Two halves and a whole": 'hackenbush("BR + BR + R")',
  "Stalks, which are numbers": 'hackenbush("BRR + BBR + RBRB + BRBRB")',
  "A blue-red tree": 'hackenbush("B(R(B, RB), BR(R, B), R)")',
  "Green stalks, which are Nim": 'hackenbush("GGG + GGGG + GGGGG")',
  "A green bridge": 'hackenbush(":A GG:B G:C GG:A + :B GG:C")',
  "Two flowers": 'hackenbush("GG(B, B) + GGG(R, R)")',
  "Infinite stalks: 2/3, ω and 1/ω": 'hackenbush("[BR] + [B] + B[R]")',
  "A forest of 300 edges":
    "hackenbush([\n" +
    "  [min(k - 1, 1) * (30 * t + max(1, k - 2 - (k + 1) mod 3)), 30 * t + k,\n" +
    '   "BRBBRRB"[(t + k * k + t * k) mod 7 + 1]]\n' +
    "  for t in 0..9 for k in 1..30])",
};
