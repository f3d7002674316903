import type { UploadedRevision } from "@iam-radius/contract";
import { ApiError } from "../api-error";
import { signInRequired } from "../auth/authorize";
import type { Call, Handlers } from "../http/handler";
import {
  addRevision,
  analyseUpload,
  findReview,
  findRevision,
  newestOf,
  storedOf,
  type Lineage,
  type RevisionSummary,
} from "../reviews/revisions";

const ATTEMPTS = 5;

type Upload = Pick<Call<"changeFiles">, "services" | "caller" | "path" | "form" | "files">;

async function revise(
  { services, caller, path, form, files }: Upload,
  base: RevisionSummary | undefined,
  lineage: Lineage,
): Promise<UploadedRevision> {
  const { db } = services.storage;
  const { id, workspace, stack } = await findReview(db, path.review);
  // A new plan gets a new slice of the estate, which a link alone must not be able to ask for.
  if (workspace !== null && !caller.member) throw signInRequired();

  const analysed = await analyseUpload(
    services,
    { workspace: workspace ?? undefined, stack: stack ?? undefined },
    {
      files,
      change: { ...form, isNewVersion: lineage.amends === undefined },
      base: base && (await storedOf(db, base)),
    },
  );
  return db
    .transaction()
    .execute((transaction) => addRevision(transaction, id, analysed, services.now(), lineage));
}

/** If another upload gets in first, this one starts again from that, so that neither's files are lost. */
async function reviseNewest(call: Upload, isAmendment: boolean): Promise<UploadedRevision> {
  for (let attempt = 1; ; attempt++) {
    const base = await newestOf(call.services.storage.db, call.path.review);
    const lineage = { follows: base.number, amends: isAmendment ? base.number : undefined };
    try {
      return await revise(call, base, lineage);
    } catch (error) {
      const isOvertaken = error instanceof ApiError && error.code === "conflict";
      if (!isOvertaken || attempt === ATTEMPTS) throw error;
    }
  }
}

export const revisionHandlers = {
  createRevision: (call) =>
    call.form.afresh === "true" ? revise(call, undefined, {}) : reviseNewest(call, false),

  changeFiles: (call) => reviseNewest(call, true),

  async amendRevision(call) {
    const base = await findRevision(call.services, call.path.review, Number(call.path.revision));
    return revise(call, base, { amends: base.number });
  },
} satisfies Partial<Handlers>;
