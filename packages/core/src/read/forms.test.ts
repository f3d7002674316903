import { isPair } from "@iam-radius/common";
import { describe, expect, test } from "vitest";
import { analyze } from "../analyze";
import { reduce } from "./reduce";
import { recorded, recordingsWith } from "./test/files";

/** The refresh found a policy that was attached by hand, and plan text does not print that. */
const TEXT_CANNOT_TELL = ["attachments-exclusive-added", "policies-exclusive-on-user"];

async function outcome(recording, ...names) {
  const report = await analyze(await reduce(recorded(recording, ...names, "other.tfstate")));
  // The source also shows the principals of a policy that plan JSON hides whole.
  const grants = report.edges.filter(isPair);
  const changed = grants.filter(({ fate, flaps }) => fate !== "kept" || flaps);
  return {
    verdict: report.verdict,
    fates: changed.map(({ id, fate, flaps }) => `${id} ${fate} ${flaps}`),
  };
}

describe.each(recordingsWith("tfplan"))("%s", (recording) => {
  test("the binary plan gives what its JSON gives", async () => {
    expect(await outcome(recording, "tfplan")).toEqual(await outcome(recording, "plan.json"));
  });

  test("so does the text with its state and source, or it says that it cannot tell", async () => {
    const fromText = await outcome(recording, "plan.txt", "terraform.tfstate", "after");
    if (TEXT_CANNOT_TELL.includes(recording)) expect(fromText.verdict).toBe("unknown");
    else expect(fromText).toEqual(await outcome(recording, "plan.json"));
  });

  test("the text alone is safe only if the plan is", async () => {
    const [alone, whole] = [
      await outcome(recording, "plan.txt"),
      await outcome(recording, "plan.json"),
    ];
    expect(alone.verdict === "safe" && whole.verdict !== "safe").toBe(false);
  });
});
