export { analyze, inventory, whoCan } from "./analyze";
export type { Input, InputFile } from "./model/input";
export { InputError } from "./model/input-error";
export { reduce } from "./read/reduce";
export { renderWhoCan } from "./render/access-who-can";
export { renderText } from "./render/text";
export { imagine, whatIf } from "./what-if";
