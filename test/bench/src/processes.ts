import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, milliseconds } from "./row";

/** `time` is that of the processor, in all threads, which other work on the machine disturbs least. */
export type Cost = { time: number; bytes: number; megabytes: number; timedOut: boolean };
export type Command = [program: string, ...args: string[]];

const CUT_OFF_SECONDS = 300;
const TIMED_OUT = 124;
const NOT_FOUND = 127;

export const CLI = "bin/iam-radius.js";

export function analyzing(path: string, format = "json"): Command {
  return [process.execPath, CLI, "analyze", path, "--format", format, "--fail-on", "never"];
}

/** What any tool in Node must do with the file. */
export function floorOf(path: string): Command {
  return [
    process.execPath,
    "-e",
    'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))',
    path,
  ];
}

/** The shell's `time` counts milliseconds, and GNU time gives the peak memory. */
const MEASURED =
  'set -o pipefail; TIMEFORMAT="%3U %3S"; { time command time --format=%M "$@"; } | wc -c';

/** One whole process, which writes into a pipe. */
function costOf(command: Command): Cost {
  const limited =
    command[0] === process.execPath ? command : ["timeout", String(CUT_OFF_SECONDS), ...command];
  const { status, stdout, stderr } = spawnSync("bash", ["-c", MEASURED, "bash", ...limited], {
    stdio: ["ignore", "pipe", "pipe"],
    // Extra certificates or options would slow every Node process alike, and flatter the ratios.
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status === NOT_FOUND)
    throw new Error("The benchmark needs GNU time on the PATH, such as Debian's package `time`.");
  if (status !== 0 && status !== TIMED_OUT)
    throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  const [kilobytes = 0, user = 0, system = 0] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return {
    time: (user + system) * 1000,
    bytes: Number(stdout),
    megabytes: kilobytes / 1024,
    timedOut: status === TIMED_OUT,
  };
}

/** The median cost of each command. They take turns, so that a busy moment hits them alike. */
export function sideBySide<const Commands extends Command[]>(
  rounds: number,
  ...commands: Commands
) {
  const runs = Array.from({ length: rounds }, () => commands.map(costOf));
  return commands.map((_, at): Cost => {
    const own = runs.flatMap((round) => round[at] ?? []);
    return {
      time: median(own.map(({ time }) => time)),
      bytes: median(own.map(({ bytes }) => bytes)),
      megabytes: median(own.map(({ megabytes }) => megabytes)),
      timedOut: own.some(({ timedOut }) => timedOut),
    };
  }) as { [At in keyof Commands]: Cost };
}

export function inWords({ time, megabytes, timedOut }: Cost): string {
  return `${timedOut ? "cut off at " : ""}${milliseconds(time)}, ${Math.round(megabytes)} MB`;
}

export function saved(folder: string, name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}
