// The module registry protocol: from a name and a version constraint to the address of a package.
import { cached, objectOf, objectsOf, parsedOrUndefined, textOf } from "@iam-radius/common";
import type { RegistryAddress } from "./address";
import { addBytes, cachedBytes } from "./cache";
import { settingsFor } from "./cli-config";
import { isPublicHost, type AllowedHosts } from "./hosts";
import { expectSuccess, get, type Answer } from "./http";
import type { Network } from "./network";
import { FetchProblem, LIMITS } from "./problem";
import { exactVersion, newestFitting } from "./versions";

/** `serviceHost` is the host that answered, which the user's configuration may have chosen. */
export type Location = { source: string; version: string; serviceHost: string };

const jsonOf = ({ body }: Answer) => objectOf(parsedOrUndefined(body.toString()));

/** A location that starts as a path does is relative to the URL that gave it. */
export function locationIn(answer: Answer, given: string | undefined): string | undefined {
  const [location] = [given ?? answer.headers["x-terraform-get"]].flat();
  return location && /^\.{0,2}\//.test(location) ? new URL(location, answer.url).href : location;
}

export class Registries {
  private readonly services = new Map<string, Promise<URL>>();
  private readonly versions = new Map<string, Promise<string[]>>();

  constructor(
    private readonly hosts: AllowedHosts,
    private readonly network: Network,
  ) {}

  async locate(address: RegistryAddress, constraint: string): Promise<Location> {
    const { host, path } = address;
    const version = exactVersion(constraint) ?? (await this.newest(address, constraint));
    const key = ["registry", host, path, version];
    const [serviceHost, source] = cachedBytes(key)?.toString().split("\n") ?? [];
    if (serviceHost && source) return { source, version, serviceHost };

    const url = new URL(`${path}/${version}/download`, await this.serviceOf(host));
    const answer = await this.ask(host, url, `version ${version} of ${path}`);
    const location = locationIn(answer, textOf(jsonOf(answer).location));
    if (!location)
      throw new FetchProblem(`${host} does not say where the package is. Check the source.`);
    await addBytes(key, `${url.host}\n${location}`);
    return { source: location, version, serviceHost: url.host };
  }

  private async newest({ host, path }: RegistryAddress, constraint: string): Promise<string> {
    const versions = await cached(this.versions, `${host}/${path}`, async () => {
      const url = new URL(`${path}/versions`, await this.serviceOf(host));
      const [module] = objectsOf(jsonOf(await this.ask(host, url, `module ${path}`)).modules);
      return objectsOf(module?.versions).flatMap(({ version }) => textOf(version) ?? []);
    });
    const version = newestFitting(versions, constraint);
    if (version) return version;
    throw new FetchProblem(`${host} has no version of ${path} that fits. Check the \`version\`.`);
  }

  private serviceOf(host: string): Promise<URL> {
    return cached(this.services, host, async () => {
      const withSlash = (url: string) => url.replace(/\/?$/, "/");
      const configured = URL.parse(withSlash(settingsFor(host).modulesUrl ?? ""));
      if (configured) return configured;
      const answer = await this.ask(
        host,
        new URL(`https://${host}/.well-known/terraform.json`),
        "registry",
      );
      const service = textOf(jsonOf(answer)["modules.v1"]);
      const url = service && URL.parse(withSlash(service), answer.url.href);
      if (!url) throw new FetchProblem(`${host} is no module registry. Check the source.`);
      this.hosts.check(url.host, host);
      return url;
    });
  }

  private async ask(host: string, url: URL, what: string): Promise<Answer> {
    // Terragrunt's token names no host, so no public host gets it.
    const ofTerragrunt = isPublicHost(host) ? undefined : process.env.TG_TF_REGISTRY_TOKEN;
    const answer = await this.network.use(() =>
      get(url, {
        token: settingsFor(host).token ?? ofTerragrunt,
        mostBytes: LIMITS.answerBytes,
        checkHost: (other) => this.hosts.check(other, host),
      }),
    );
    const variable = `TF_TOKEN_${host.replaceAll("-", "__").replaceAll(".", "_")}`;
    expectSuccess(answer, host, what, `Set \`${variable}\`, or run \`terraform login\`.`);
    return answer;
  }
}
