// A tag decides access only where a condition or a policy variable reads it.
import { concatMap, hasPlaceholder } from "@iam-radius/common";
import type { Statement } from "@iam-radius/iam";
import { resourceType } from "../resources";
import type { AccessModel } from "./model";

type ReadTag = { isOfPrincipal: boolean; key: string };

const TAG_IN_A_POLICY = /(Principal|Resource|Object|Bucket|Point|[\w-]+)Tags?\/([^}",']+)/gi;
const MAY_READ_TAG = /Tags?\//i;

export function tagsReadBy({ conditions, resources }: Statement): ReadTag[] {
  const texts = concatMap(conditions, ({ key, values }) => [key, ...values]);
  const matches = concatMap(texts.concat(resources?.values ?? []), (text) =>
    MAY_READ_TAG.test(text) ? [...text.matchAll(TAG_IN_A_POLICY)] : undefined,
  );
  return matches
    .filter(([, kind = ""]) => !/Request/i.test(kind))
    .map(([, kind = "", key = ""]) => ({
      isOfPrincipal: /^principal$/i.test(kind),
      key: key.trim().toLowerCase(),
    }));
}

/** Whether a policy in the inputs reads the tag. Without a key or a type, whether any is read. */
export function tagReader({ texts }: AccessModel): (type: string, key: string) => boolean {
  let read: ReadTag[] | undefined;
  return (type, key) => {
    read ??= concatMap(texts.documents, ({ statements }) => concatMap(statements, tagsReadBy));
    if (read.length === 0) return false;
    const isPrincipal =
      /^(?:role|user)$/.test(resourceType(type)?.defines?.kind ?? "") || type === "";
    return read.some(
      (tag) =>
        (isPrincipal || !tag.isOfPrincipal) &&
        (key === "" || tag.key === key.toLowerCase() || hasPlaceholder(tag.key)),
    );
  };
}
