/** One line of plan text. Indentation is ignored, since pastes lose it and Atlantis moves it. */
export type Line = { marker: string; text: string; raw: string };

const MARKED = /^(-\/\+|\+\/-|\.\/\+|\+\/\.|<=|[-+~!.])(?:\s+|$)/;
const REMARK = / # (?:forces replacement|whitespace changes[\w ]*)$/;

function lineOf(raw: string): Line {
  const trimmed = raw
    .replace(/^[\s│╷╵>]+/, "")
    .trimEnd()
    .replace(REMARK, "");
  const [marked = "", marker = ""] = MARKED.exec(trimmed) ?? [];
  // Atlantis writes `!` for `~`, which GitHub then colours.
  return { marker: marker === "!" ? "~" : marker, text: trimmed.slice(marked.length), raw };
}

export class Lines {
  private readonly lines: Line[];
  position = 0;

  constructor(raw: string[]) {
    this.lines = raw.map(lineOf);
  }

  peek(ahead = 0): Line | undefined {
    return this.lines[this.position + ahead];
  }

  next(): Line | undefined {
    return this.lines[this.position++];
  }
}

export const BLOCK_START = /^(resource|data) "([\w-]+)" "([\w-]+)" +\{(\})?$/;

/** Where a fragment stops and something else begins. */
export function startsSomethingElse({ text }: Line): boolean {
  return BLOCK_START.test(text) || /^(?:Plan: \d|Error: |Warning: |```|# [\w-]+\.[\w-])/.test(text);
}
