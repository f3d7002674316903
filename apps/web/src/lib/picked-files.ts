import { fromEvent } from "file-selector";
import type { ChangeEvent, DragEvent } from "react";

const SOURCE = /\.(tf|tofu|tf\.json|tfvars|tftpl|tpl)$/;
const TOOL_FOLDER = /(^|\/)(\.[^/]+|node_modules)\//;

/** Files as they were picked or dropped. A folder stands for the source in it, each file named by its path. */
export async function filesOf(event: ChangeEvent | DragEvent): Promise<File[]> {
  const picked = await fromEvent(event.nativeEvent);
  return picked.flatMap((file) => {
    if (!(file instanceof File)) return [];
    const path = (file.relativePath ?? file.name).replace(/^\.?\//, "");
    if (!path.includes("/")) return [file];
    return SOURCE.test(path) && !TOOL_FOLDER.test(path) ? [new File([file], path)] : [];
  });
}

export function pastedFile(text: string): File {
  return new File([text], "pasted.txt");
}
