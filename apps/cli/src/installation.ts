import { fileURLToPath } from "node:url";

/** The package's folder. Every chunk of the bundle lies directly in its dist/. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

export { version as VERSION } from "../../../package.json";
