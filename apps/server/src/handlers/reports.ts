import type { WhatIfQuery } from "@iam-radius/contract";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { Written, type Call, type Handlers } from "../http/handler";
import { comparisonOf } from "../reviews/comparison";
import {
  blobOf,
  findRevision,
  storedOf,
  toRevision,
  type RevisionSummary,
} from "../reviews/revisions";
import type { Services } from "../services";
import type { ReportSource } from "../work/views";

type RevisionCall = Pick<Call<"getReport">, "services" | "path">;

function revisionIn({ services, path }: RevisionCall, offset = 0): Promise<RevisionSummary> {
  return findRevision(services, path.review, Number(path.revision) + offset);
}

function reportOf(
  services: Services,
  revision: RevisionSummary,
  change?: WhatIfQuery,
): ReportSource {
  return {
    key: JSON.stringify([revision.review_id, revision.number, change]),
    load: async () =>
      change
        ? services.analyses.run("whatIf", {
            ...(await storedOf(services.storage.db, revision)),
            change,
          })
        : blobOf(services.storage.db, revision, "report"),
  };
}

async function download(call: RevisionCall, column: "inputs" | "report"): Promise<Written> {
  const packed = await blobOf(call.services.storage.db, await revisionIn(call), column);
  return new Written(await promisify(gunzip)(packed), `iam-radius-${column}.json`);
}

export const reportHandlers = {
  async getView(call) {
    const { services, path, query } = call;
    const revision = await revisionIn(call);
    const sources = [reportOf(services, revision, query.whatIf)];
    const isCompared = path.view === "revision" && revision.number > 1 && !query.whatIf;
    const previous = isCompared ? await revisionIn(call, -1) : undefined;
    if (previous) sources.push(reportOf(services, previous));
    const comparison = previous && (await comparisonOf(services, previous, revision));
    const wish = { view: path.view, query: query.q, comparison };
    return new Written(await services.views.answer(wish, sources));
  },

  async whoCan(call) {
    const stored = await storedOf(call.services.storage.db, await revisionIn(call));
    return new Written(
      await call.services.analyses.run("whoCan", { ...stored, question: call.query }),
    );
  },

  async exportReview(call) {
    const { storage, views, packageRoot } = call.services;
    const revision = await revisionIn(call);
    const { createdAt, touchedStacks } = toRevision(revision);
    const { title } = await storage.db
      .selectFrom("reviews")
      .select("title")
      .where("id", "=", revision.review_id)
      .executeTakeFirstOrThrow();
    const wish = {
      page: join(packageRoot, "dist/export.html"),
      review: { title, createdAt, touchedStacks },
    };
    return new Written(
      await views.answer(wish, [reportOf(call.services, revision)]),
      "iam-radius-review.html",
    );
  },

  getReport: (call) => download(call, "report"),

  getStoredInputs: (call) => download(call, "inputs"),
} satisfies Partial<Handlers>;
