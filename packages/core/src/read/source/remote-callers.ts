// A remote module may read a file of the repository, or another stack's output, without its caller
// naming either. Only the module's own text shows that, so it is fetched if such a file or output changes.
import { cached, unique } from "@iam-radius/common";
import { InputError } from "../../model/input-error";
import { isFetched } from "./file-tree";
import type { Root } from "./find-roots";
import { loadRoot } from "./load-root";
import { Reading } from "./repository";
import { textOfModule, type RepositoryVersion, type Suspects } from "./suspects";

export class RemoteCallers {
  private readonly texts = new Map<string, Promise<string[]>>();

  constructor(private readonly side: RepositoryVersion) {}

  /** The folders with a remote module, at any depth, whose text passes the test, and their callers. */
  async where(test: (text: string) => boolean): Promise<Suspects> {
    const fitting = async (root: Root) => {
      // Units with the same source share their code.
      const key = JSON.stringify(root.unit?.source?.written ?? { folder: root.folder });
      const texts = await cached(this.texts, key, () => this.textsOf(root));
      return texts.some(test) ? [root.folder] : [];
    };
    const folders = await Promise.all(this.side.withRemoteCode().map(fitting));
    return this.side.withCallers(folders.flat());
  }

  /** A module that cannot be fetched has no text. */
  private async textsOf(root: Root): Promise<string[]> {
    try {
      const { tree, home } = await loadRoot(root, new Reading(this.side.repository));
      const isOtherCommit = home.repository !== this.side.repository;
      return unique(tree.nodes.map(({ code }) => code.folder))
        .filter((folder) => isFetched(folder) || isOtherCommit)
        .map((folder) => textOfModule(home.repository, folder));
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }
}
