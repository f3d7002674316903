// Fetches the package behind a module's source, once for a run, however many stacks and versions call it.
import { cached, covers, hasWildcard } from "@iam-radius/common";
import type { FileTree } from "@iam-radius/core/read/source/file-tree";
import { joinPath } from "@iam-radius/core/read/source/paths";
import { parseAddress, type Address, type HttpAddress } from "./address";
import { addBytes, cachedBytes } from "./cache";
import { gitPackage } from "./git-package";
import { AllowedHosts } from "./hosts";
import { expectSuccess, get } from "./http";
import { Network } from "./network";
import { FetchProblem, LIMITS } from "./problem";
import { locationIn, Registries } from "./registry";
import { fits } from "./versions";

export type FetchSettings = {
  isOffline: boolean;
  isOpenTofu: boolean;
  /** The hosts that are allowed beside the public ones. */
  otherHosts(): string[];
};

/** `name` tells packages apart for people. `folder` is where the module lies in it. */
export type Package = { name: string; files: FileTree; folder: string };

/** What an address was reached from: a registry, which vouches for its own hosts, or some redirects. */
type Trail = { registry?: string; serviceHost?: string; redirects: number };

/** A subfolder may be a pattern that fits exactly one folder. */
function folderIn(files: FileTree, subfolder: string): string {
  const path = joinPath(subfolder);
  if (path.startsWith(".."))
    throw new FetchProblem("Its subfolder lies outside its package. Check the source.");
  return path.split("/").reduce((folder, part) => {
    const fitting = hasWildcard(part)
      ? files.list(folder).folders.filter((name) => covers(part, name))
      : [];
    return joinPath(folder, fitting.length === 1 ? (fitting[0] ?? part) : part);
  }, ".");
}

export class Fetcher {
  private readonly hosts: AllowedHosts;
  private readonly network: Network;
  private readonly registries: Registries;
  private readonly packages = new Map<string, Promise<Package>>();

  constructor(private readonly settings: FetchSettings) {
    this.hosts = new AllowedHosts(() => settings.otherHosts());
    this.network = new Network(settings.isOffline);
    this.registries = new Registries(this.hosts, this.network);
  }

  async fetch(source: string, version: string, trail: Trail = { redirects: 0 }): Promise<Package> {
    const { subfolder, ...address } = this.parse(source);
    if (trail.redirects > 0 && address.kind === "registry")
      throw new FetchProblem("Its address leads to another registry. Check the source.");
    if (address.host !== trail.serviceHost) this.hosts.check(address.host, trail.registry);
    // An address that redirects to itself must not wait for its own answer.
    const key = JSON.stringify([address, version, address.kind === "http" && trail.redirects]);
    if (!this.packages.has(key) && this.packages.size >= LIMITS.packages)
      throw new FetchProblem(
        `The code calls more than ${LIMITS.packages} packages. Run \`terraform get\` first.`,
      );
    const whole = await cached(this.packages, key, () =>
      this.open({ ...address, subfolder: "" }, version, trail),
    );
    return { ...whole, folder: folderIn(whole.files, joinPath(whole.folder, subfolder)) };
  }

  /** Whether what `terraform get` installed is what the code now asks for. */
  isInstalledAs(
    wanted: [source: string, version: string],
    found: [source: string, version: string],
  ): boolean {
    const [asked, installed] = [wanted, found].map(([source]) =>
      // Terraform records an address in a normal form.
      JSON.stringify(
        this.parse(source.replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, "")),
      ).replace(/ssh:\/\/(\w+@[^/]+)\//, "$1:"),
    );
    return asked === installed && (found[1] === "" || fits(found[1], wanted[1]));
  }

  private parse(source: string): Address {
    const ofTerragrunt = source.startsWith("tfr:")
      ? process.env.TG_TF_DEFAULT_REGISTRY_HOST
      : undefined;
    const ofTool = this.settings.isOpenTofu ? "registry.opentofu.org" : "registry.terraform.io";
    return parseAddress(source, ofTerragrunt ?? ofTool);
  }

  private async open(address: Address, version: string, trail: Trail): Promise<Package> {
    if (address.kind === "http") return this.download(address, trail);
    if (address.kind === "git") {
      const path = address.url.replace(/^(?:\w+:\/\/[^/]*\/|[^:]*:)|\.git$/g, "");
      const name = `${address.host}/${path}@${address.ref ?? "HEAD"}`;
      return { name, files: await gitPackage(address, this.network), folder: "." };
    }
    const location = await this.registries.locate(address, address.version ?? version);
    const from = { registry: address.host, serviceHost: location.serviceHost, redirects: 1 };
    return this.fetch(location.source, "", from);
  }

  private async download({ url, host, archive }: HttpAddress, trail: Trail): Promise<Package> {
    const { archivePackage } = await import("./archive-package");
    const name = host + new URL(url).pathname;
    // An archive's URL can serve other content later, unless a registry gave it for one version.
    const isPinned = trail.registry !== undefined;
    const kept = isPinned ? cachedBytes(["archive", url]) : undefined;
    if (kept) return { name, files: await archivePackage(kept, archive ?? "tgz"), folder: "." };

    const asked = new URL(url);
    if (!archive && !isPinned) asked.searchParams.set("terraform-get", "1");
    const checkHost = (other: string) => this.hosts.check(other, trail.registry);
    const answer = await this.network.use(() =>
      get(asked, { mostBytes: LIMITS.packageBytes, checkHost }),
    );
    expectSuccess(answer, host, "such package", "Run `terraform get` first, which can sign in.");
    const inPage = /<meta\s+name="terraform-get"\s+content="([^"]+)"/.exec(
      answer.body.toString("utf8", 0, 65_536),
    );
    const next = archive ? undefined : locationIn(answer, inPage?.[1]);
    if (next) {
      if (trail.redirects >= LIMITS.redirects)
        throw new FetchProblem("Its address redirects too often. Check the source.");
      return this.fetch(next, "", { ...trail, redirects: trail.redirects + 1 });
    }
    const files = await archivePackage(answer.body, archive ?? "tgz");
    if (isPinned) await addBytes(["archive", url], answer.body);
    return { name, files, folder: "." };
  }
}
