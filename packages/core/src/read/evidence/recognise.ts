import { decode } from "../files/decode";

const HEAD = 2048;

const FIRST_FIELD =
  /^\s*\[?\s*\{\s*"(Records|Events|NextToken"\s*:\s*"[^"]*",\s*"Events)"\s*:\s*\[/;
const EARLY_FIELD =
  /^\s*\[?\s*\{(?![^]*"(?:format_version|terraform_version|Resources)")[^]*(?<!\\)"(eventVersion|eventSource|userIdentity|JobStatus)"\s*:/;
const CSV_HEADER = /^\s*[\w",;\t ]*\beventsource\b[\w",;\t ]*([\r\n]|$)/i;

/** Tells by the start alone, so that no other file pays for it. */
export function mayBeEvidence(bytes: Uint8Array): boolean {
  const head = decode(bytes.subarray(0, HEAD));
  return [FIRST_FIELD, EARLY_FIELD, CSV_HEADER].some((form) => form.test(head));
}
