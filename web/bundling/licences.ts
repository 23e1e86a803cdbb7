import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";

import { root } from "./folders.ts";

interface Licence {
  name: string;
  summary: string;
  text: string;
}

const read = (path: string): string => readFileSync(path, "utf8");

const sources = `${process.env.XDG_CACHE_HOME ?? `${homedir()}/.cache`}/upstar/sources`;

/** A library's own words, from where Debian keeps them or from its unpacked source. */
function textOf(debianFile: string, sourceFile: string): string {
  const path = [`/usr/share/${debianFile}`, `${sources}/${sourceFile}`].find(existsSync);
  if (path !== undefined) return read(path);
  console.warn(`The page lacks a licence's text: copy it to ${sources}/${sourceFile}`);
  return "The text of this licence was not at hand when the page was built.";
}

const gmpNotice = `This page contains the GNU MP library, which is Copyright Free Software \
Foundation, Inc., and is used under the GNU Lesser General Public License, version 3. Its source \
is at gmplib.org and in Debian's package gmp. To link the page with another version, unpack that \
as sources/gmp in an empty cache and run scripts/web in Upstar's source: see docs/install.md.`;

function engineLicences(): Licence[] {
  const gmpTexts = [
    gmpNotice,
    textOf("common-licenses/LGPL-3", "gmp/COPYING.LESSERv3"),
    textOf("common-licenses/GPL-3", "gmp/COPYINGv3"),
  ];
  const packaged = (name: string, summary: string, debian: string, source: string): Licence => ({
    name,
    summary,
    text: textOf(`doc/${debian}/copyright`, source),
  });
  return [
    { name: "GMP", summary: "LGPL 3", text: gmpTexts.join("\n\n") },
    {
      name: "Boost",
      summary: "Boost Software License 1.0",
      text: "That licence asks for no notice in compiled code.",
    },
    packaged("fmt", "MIT", "libfmt-dev", "fmt/LICENSE"),
    packaged("JSON for Modern C++", "MIT", "nlohmann-json3-dev", "json/LICENSE.MIT"),
    packaged("PEGTL", "MIT", "tao-pegtl-dev", "pegtl/LICENSE"),
    packaged("utf8proc", "MIT, and Unicode's", "libutf8proc-dev", "utf8proc/LICENSE.md"),
  ];
}

/** scripts/web says where Emscripten is. */
function runtimeLicences(): Licence[] {
  const emscripten = process.env.UPSTAR_EMSCRIPTEN;
  if (emscripten === undefined) return [];
  return [
    { name: "Emscripten", summary: "MIT", file: "LICENSE" },
    { name: "musl", summary: "MIT", file: "system/lib/libc/musl/COPYRIGHT" },
    { name: "libc++", summary: "Apache 2.0", file: "system/lib/libcxx/LICENSE.TXT" },
  ].map(({ file, ...licence }) => ({ ...licence, text: read(`${emscripten}/${file}`) }));
}

/** CodeMirror, and what it needs. */
function packageLicence(): Licence {
  const { packages } = JSON.parse(read(`${root}/web/package-lock.json`)) as {
    packages: Record<string, { dev?: boolean; devOptional?: boolean; license?: string }>;
  };
  const bundled = Object.entries(packages).filter(([at, p]) => at && !p.dev && !p.devOptional);
  const texts = bundled.map(([at]) => {
    const file = readdirSync(`${root}/web/${at}`).find((name) => /^licen[sc]e/i.test(name));
    return `${at.replace("node_modules/", "")}\n\n${read(`${root}/web/${at}/${file ?? "LICENSE"}`)}`;
  });
  const summary = [...new Set(bundled.map(([, { license }]) => license))].join(", ");
  return { name: "CodeMirror", summary, text: texts.join("\n\n") };
}

/** Of all that is in the page. */
export function licences(): Licence[] {
  const own = { name: "Upstar", summary: "MIT", text: read(`${root}/LICENSE`) };
  return [own, ...engineLicences(), ...runtimeLicences(), packageLicence()];
}

export function projectVersion(): string {
  return /project\(upstar VERSION (\S+)/.exec(read(`${root}/CMakeLists.txt`))?.[1] ?? "";
}
