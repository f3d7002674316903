import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { text } from "node:stream/consumers";
import { planJson } from "../generate/json-formats";
import { generateStack } from "../generate/stack";
import { saved } from "../processes";
import { percentile, timed, times, type Row } from "../row";
import { accepted, createReview, ORIGIN, startServer, type Review } from "../server";

const UPLOADS = 20;
const IDLE_READS = 300;
const MOST_READS = 20_000;

/** The uploads come from another process, so that sending them does not delay the timed reads. */
const UPLOADER = `
  const [path, origin, count] = process.argv.slice(1);
  const upload = async () => {
    const body = new FormData();
    body.append("files", await require("fs").openAsBlob(path), "plan.json");
    return fetch(origin + "/api/reviews", { method: "POST", body }).then(({ status }) => status, () => 0);
  };
  Promise.all(Array.from({ length: Number(count) }, upload)).then((statuses) => console.log(statuses.join()));`;

async function readsUntil(
  { id, token }: Review,
  isOver: (count: number) => boolean,
): Promise<number[]> {
  const headers = { authorization: `Bearer ${token}` };
  const waits: number[] = [];
  while (!isOver(waits.length) && waits.length < MOST_READS) {
    waits.push(
      await timed(() =>
        accepted(fetch(`${ORIGIN}/api/reviews/${id}/revisions/1/views/summary`, { headers })),
      ),
    );
    await sleep(20);
  }
  return waits;
}

export async function* measureLoad(folder: string): AsyncIterable<Row> {
  const path = saved(
    folder,
    "large.json",
    planJson(generateStack({ roles: 5000, shape: "shared" })),
  );
  const stop = await startServer(folder);
  try {
    const review = await createReview(planJson(generateStack({ roles: 50, shape: "ordinary" })));
    const idle = percentile(await readsUntil(review, (count) => count >= IDLE_READS), 0.95);
    const uploader = spawn(process.execPath, ["-e", UPLOADER, path, ORIGIN, String(UPLOADS)]);
    const output = text(uploader.stdout);
    const busy = percentile(await readsUntil(review, () => uploader.exitCode !== null), 0.95);
    const statuses = (await output).trim().split(",");
    const done = statuses.filter((status) => status === "201").length;
    const errors = statuses.filter((status) => !["201", "429", "503"].includes(status)).length;
    yield {
      what: `Reading a review while ${UPLOADS} plans of 5,000 roles are uploaded`,
      figures: `95th percentile ${busy.toFixed(1)} ms against ${idle.toFixed(1)} ms idle: ${times(busy / idle)}; ${done} analysed, ${errors} errors`,
      target: "5×, no error but 429 or 503",
      isMet: busy <= 5 * idle && errors === 0,
    };
  } finally {
    await stop();
  }
}
