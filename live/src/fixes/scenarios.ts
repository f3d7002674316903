import { DOWNLOADS } from "./downloads";
import { OWNERSHIP } from "./ownership";
import { REFACTORS } from "./refactors";
import { REFUSALS } from "./refusals";
import { ASSIGNMENTS } from "./assignments";

export const SCENARIOS = [...OWNERSHIP, ...REFACTORS, ...REFUSALS, ...ASSIGNMENTS, ...DOWNLOADS];
