import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
export const buildFolder = resolve(root, "build-web");
export const executable = process.env.UPSTAR ?? resolve(root, "build/upstar");
export const pageFile = resolve(buildFolder, "upstar.html");
