/** What a link carries: upstar.html#run=SCRIPT, and perhaps &view=ID&state=TEXT&v=1. */
export interface Link {
  /** Always a whole script, which the worksheet runs if no other view is named. */
  script: string;
  view?: string;
  /** Whatever else that view needs, such as where the vertices are. */
  state?: string;
}

const linkVersion = 1;

// Chat programs end a link at a bracket or a star.
function encode(text: string): string {
  const wellFormed = new TextDecoder().decode(new TextEncoder().encode(text));
  return encodeURIComponent(wellFormed).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

// A link written by hand may have a % that encodes nothing.
function decode(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    const bytes = run.slice(1).split("%");
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => parseInt(byte, 16)));
  });
}

/** A link with nothing but a script is of version 1, and need not say so. */
export function fragmentOf({ script, view, state }: Link): string {
  const run = `#run=${encode(script)}`;
  if (view === undefined) return run;
  const extra = state === undefined ? "" : `&state=${encode(state)}`;
  return `${run}&view=${encode(view)}${extra}&v=${linkVersion}`;
}

/** Undefined if the fragment is no link. Of a later version, only the script is taken. */
export function linkIn(fragment: string): Link | undefined {
  const parts = /^#run=(.*?)((?:&[a-z]+=[^&]*)*&v=\d+)?$/s.exec(fragment);
  if (!parts) return undefined;
  const script = decode(parts[1] ?? "");
  const extras = new URLSearchParams(parts[2]);
  if (Number(extras.get("v")) !== linkVersion) return { script };
  return { script, view: extras.get("view") ?? undefined, state: extras.get("state") ?? undefined };
}
