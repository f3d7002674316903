export { covers, hasWildcard, mayOverlap } from "@iam-radius/common";
