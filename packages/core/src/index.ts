export { analyze } from "./analyze";
export type { Input, InputFile } from "./model/input";
export { InputError } from "./model/input-error";
export { reduce } from "./read/reduce";
export { renderText } from "./render/text";
