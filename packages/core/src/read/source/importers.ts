// Which stacks read an output or a parameter that a change edits. Many more only mention its name,
// so each is traced first, which costs far less than evaluating it in all its environments.
import { cached } from "@iam-radius/common";
import type { References } from "../../model/code";
import { InputError } from "../../model/input-error";
import { traceStack } from "../references";
import { importsAny, passesOnAny } from "../references/compare";
import { mayHaveImports } from "../references/exports";
import { naming } from "../refusals";
import type { Root } from "./find-roots";
import { loadRoot } from "./load-root";
import type { RemoteCallers } from "./remote-callers";
import { Reading } from "./repository";
import { mayImport, type RepositoryVersion } from "./suspects";

export class Importers {
  private readonly traces = new Map<string, Promise<References | undefined>>();

  constructor(
    private readonly side: RepositoryVersion,
    private readonly remoteCallers: RemoteCallers,
  ) {}

  /** The folders, other than `known`, with a stack that reads one of the exports or cannot be traced. */
  async of(exports: string[], known: Set<string>): Promise<string[]> {
    if (exports.length === 0) return [];
    const throughRemote = await this.remoteCallers.where(
      (text) => mayHaveImports(text) && mayImport(text, exports),
    );
    const suspects = new Set([...this.side.possibleImportersOf(exports), ...throughRemote]);
    const roots = this.side.roots(suspects, []);
    const importing = async (root: Root) => {
      const key = JSON.stringify([root.folder, root.variant]);
      const references = await cached(this.traces, key, () => this.trace(root));
      const isImporter =
        !references || importsAny(references, exports) || passesOnAny(references, exports);
      return isImporter ? [root.folder] : [];
    };
    const others = roots.filter(({ folder }) => !known.has(folder));
    return (await Promise.all(others.map(importing))).flat();
  }

  private async trace(root: Root): Promise<References | undefined> {
    try {
      return await naming(root.folder, async () => {
        const { toTrace } = await loadRoot(root, new Reading(this.side.repository));
        return (await traceStack({ ...toTrace, top: "." })).references;
      });
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
