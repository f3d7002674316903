import { expect, test } from "vitest";
import { reportOf } from "./recordings";
import digests from "./released-digests.json";

// What release 0.1 gave for each recording that it covered whole.
test.each(Object.entries(digests))(
  "an approval of %s survives the upgrade",
  async (name, digest) => {
    expect((await reportOf(name)).digest.slice(0, 16)).toBe(digest);
  },
);
