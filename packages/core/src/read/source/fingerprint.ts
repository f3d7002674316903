import { symbolGap } from "../../model/symbol";
import { withSecretsCut } from "../arguments/values";
import { plainOf, textOf, type Hcl } from "../hcl/values";

/** Tells two values apart without keeping either. */
export function fingerprintOf(value: Hcl): string {
  return symbolGap("", withSecretsCut(plainOf(value, textOf)).text);
}
