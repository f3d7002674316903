import { append } from "../../model/collections";

/** Colours and cursor codes, also where a browser has dropped the escape or shows a sign for it. */
const ESCAPE_CODE = new RegExp(
  String.raw`(?:\x1b|\ufffd|␛|\^\[)\[[\d;?]*[A-Za-z]|\x1b\[?|\[\d{1,2}(?:;\d{1,3})*m`,
  "g",
);

const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?`;

/** What CI and Terragrunt put before each line. Terragrunt's `unit` is the folder that it plans. */
const PREFIX = new RegExp(
  [
    // `gh run view --log` starts with the job and the step.
    String.raw`^(?:[^\t\n]{1,200}\t[^\t\n]{1,200}\t(?=\d{4}-))?`,
    // GitLab adds the number of the stream.
    String.raw`(?:\[?${TIME}\]?(?: \d\d[OE]\+?)?(?: |$)){0,2}`,
    String.raw`(?:(?:STDOUT|STDERR|INFO|WARN|ERROR) +(?=\[|terraform|tofu))?`,
    String.raw`(?:\[(?<unit>[\w./-]{1,200})\](?: |$))?`,
    String.raw`(?:(?:terraform|tofu)(?:\.exe)?:(?: |$))?`,
  ].join(""),
);

/** The lines of each unit of a log, without their prefixes. Lines of no unit are under "". */
export function linesByUnit(text: string): Map<string, string[]> {
  const units = new Map<string, string[]>();
  for (const line of text.replace(ESCAPE_CODE, "").split(/\r*\n|\r/)) {
    const prefix = PREFIX.exec(line);
    append(units, prefix?.groups?.unit ?? "", line.slice(prefix?.[0].length));
  }
  return units;
}

export function cleanLog(text: string): string {
  return [...linesByUnit(text).values()].flat().join("\n");
}
