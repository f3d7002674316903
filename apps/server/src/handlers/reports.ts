import type { WhatIfQuery } from "@iam-radius/contract";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { Written, type Call, type Handlers } from "../http/handler";
import {
  blobOf,
  findRevision,
  optionsOf,
  toRevision,
  type RevisionSummary,
} from "../reviews/revisions";
import type { Services } from "../services";
import type { ReportSource } from "../work/views";

type RevisionCall = Pick<Call<"getReport">, "services" | "path">;

function revisionIn({ services, path }: RevisionCall, offset = 0): Promise<RevisionSummary> {
  return findRevision(services, path.review, Number(path.revision) + offset);
}

async function storedIn({ storage }: Services, revision: RevisionSummary) {
  return { inputs: await blobOf(storage.db, revision, "inputs"), options: optionsOf(revision) };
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
        ? services.analyses.run("whatIf", { ...(await storedIn(services, revision)), change })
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
    if (path.view === "revision" && revision.number > 1)
      sources.push(reportOf(services, await revisionIn(call, -1)));
    return new Written(await services.views.answer({ view: path.view, query: query.q }, sources));
  },

  async whoCan(call) {
    const stored = await storedIn(call.services, await revisionIn(call));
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
