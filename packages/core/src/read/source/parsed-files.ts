import { cached, oncePer, parsedOrUndefined } from "@iam-radius/common";
import {
  jsonConfiguration,
  parseFile,
  parseTemplate,
  type Block,
  type Expression,
  type ParsedFile,
} from "@iam-radius/hcl";
import { libraryFunctions } from "@iam-radius/hcl/libraries";
import type { InputFile } from "../../model/input";
import { decode } from "../files/decode";
import { hashOfFile } from "../files/hash";
import { withinSourceLimit } from "../limits";

/** `text` stands in for the bytes where the code is only a part of the file. */
export type SourceFile = InputFile & { text?: string };

export type Declaration = Block & { file: string; fileText: string };

type Declared = { declarations: Declaration[]; text: string; errorLine?: number };

function parseJson(text: string): ParsedFile {
  const json = parsedOrUndefined(text);
  return { ...jsonConfiguration(json), errorLine: json === undefined ? 1 : undefined };
}

/**
 * Parses each text once. The versions of a repository and the environments of a stack share most of
 * their files, and so also share whatever is computed once for a block.
 */
export class ParsedFiles {
  readonly functions = libraryFunctions();
  readonly hashOf = oncePer(hashOfFile);
  private readonly textOf = oncePer(decode);
  private readonly parsed = new Map<string, ParsedFile>();
  private readonly templates = new Map<string, Expression>();
  private readonly declared = new Map<string, Map<string, Declared>>();

  template(text: string): Expression {
    return cached(this.templates, text, () => parseTemplate(withinSourceLimit(text)));
  }

  hcl(text: string): ParsedFile {
    return cached(this.parsed, text, () => parseFile(withinSourceLimit(text)));
  }

  declaredIn({ name, bytes, text = this.textOf(bytes) }: SourceFile): Declared {
    const versions = cached(this.declared, name, () => new Map<string, Declared>());
    return cached(versions, text, () => {
      const { blocks, errorLine } = name.endsWith(".json") ? parseJson(text) : this.hcl(text);
      const declarations = blocks.map((block) => ({ ...block, file: name, fileText: text }));
      return { declarations, text, errorLine };
    });
  }
}
