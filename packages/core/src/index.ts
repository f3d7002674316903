export { analyze, whoCan } from "./analyze";
export type { Input, InputFile } from "./model/input";
export { InputError } from "./model/input-error";
export { reduce } from "./read/reduce";
export { renderWhoCan } from "./render/access-who-can";
export { renderText } from "./render/text";
export { whatIf } from "./what-if";
