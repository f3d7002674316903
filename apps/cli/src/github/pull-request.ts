import { readFileSync } from "node:fs";
import { z } from "zod";
import { Failure } from "../failure";
import { fetchPatiently, waitWhileBusy } from "../remote/request";
import type { PullCommits } from "./checkout";
import { rateLimitOf } from "./rate-limit";

const PAGE_SIZE = 100;

const userSchema = z.object({ login: z.string(), type: z.string().optional() });
const commentSchema = z.object({
  id: z.number(),
  body: z.string().default(""),
  user: userSchema.nullable(),
});
const fileSchema = z.object({ content: z.string() });
const commitSchema = z.object({ sha: z.string() });
const eventSchema = z.object({
  action: z.string().optional(),
  repository: z.object({ private: z.boolean().optional() }).optional(),
  pull_request: z
    .object({
      number: z.int(),
      user: userSchema,
      title: z.string().optional(),
      merged: z.boolean().nullish(),
      head: commitSchema.optional(),
      base: commitSchema.extend({ ref: z.string() }).optional(),
    })
    .optional(),
});

export type Comment = z.infer<typeof commentSchema>;

function eventOfThisJob() {
  const { GITHUB_EVENT_PATH: path } = process.env;
  return path ? eventSchema.parse(JSON.parse(readFileSync(path, "utf8"))) : undefined;
}

/** Anyone can read the comments and job summaries of a public repository. */
export function isInPublicRepository(): boolean {
  return eventOfThisJob()?.repository?.private === false;
}

/** The pull request that a GitHub Actions job runs for. */
export class PullRequest {
  private constructor(
    readonly repository: string,
    readonly number: number,
    readonly author: string,
    readonly commits: PullCommits,
    readonly title: string | undefined,
    /** Set if the job runs because the pull request was closed. */
    readonly closed: { merged: boolean } | undefined,
    private readonly api: string,
    private readonly token: string,
  ) {}

  /** `undefined` if the job runs for another event, such as a push. */
  static ofThisJob(): PullRequest | undefined {
    const event = eventOfThisJob();
    const { GITHUB_REPOSITORY: repository, GITHUB_API_URL: api, GITHUB_TOKEN: token } = process.env;
    if (!event || !repository || !api || !token) {
      throw new Failure(
        "This command runs in GitHub Actions, with GITHUB_TOKEN set. Elsewhere, use: iam-radius analyze --format markdown",
      );
    }
    const { action, pull_request: pull } = event;
    if (!pull) return undefined;
    // The server takes a title of one line, and a title must never fail the job.
    const title =
      pull.title
        ?.replace(/\p{Cc}/gu, " ")
        .trim()
        .slice(0, 300) || undefined;
    const closed = action === "closed" ? { merged: pull.merged === true } : undefined;
    return new PullRequest(
      repository,
      pull.number,
      pull.user.login,
      pull,
      title,
      closed,
      api,
      token,
    );
  }

  /**
   * The comments written by this token's user or by a bot, oldest first. Anyone else's could be an
   * imitation of ours.
   */
  async ownComments(): Promise<Comment[]> {
    // An app's token, such as a job's own, has no user.
    const self = await this.send("GET", "/user");
    const login = self.ok ? userSchema.parse(await self.json()).login : undefined;
    const isOwn = ({ user }: Comment) =>
      login === undefined ? user?.type === "Bot" : user?.login === login;

    const comments: Comment[] = [];
    for (let page = 1; comments.length === (page - 1) * PAGE_SIZE; page++) {
      const response = await this.call(
        "GET",
        `${this.number}/comments?per_page=${PAGE_SIZE}&page=${page}`,
      );
      comments.push(...z.array(commentSchema).parse(await response.json()));
    }
    return comments.filter(isOwn);
  }

  /** A file of the base branch. A shallow checkout does not have it. */
  readonly readFromBase = async (path: string): Promise<Uint8Array | undefined> => {
    const ref = encodeURIComponent(this.commits.base?.ref ?? "");
    const address = `/repos/${this.repository}/contents/${encodeURI(path)}?ref=${ref}`;
    const response = await this.send("GET", address);
    if (response.status === 404) return undefined;
    if (response.ok) return Buffer.from(fileSchema.parse(await response.json()).content, "base64");
    throw new Failure(
      `GitHub answered with status ${response.status} for ${path} of the base branch, which decides how this pull request is judged. The job needs \`permissions: contents: read\`.`,
    );
  };

  async write(body: string, over?: Comment): Promise<void> {
    if (over) await this.call("PATCH", `comments/${over.id}`, body);
    else await this.call("POST", `${this.number}/comments`, body);
  }

  async remove({ id }: Comment): Promise<void> {
    await this.call("DELETE", `comments/${id}`);
  }

  private async call(method: string, path: string, body?: string): Promise<Response> {
    const response = await this.send(method, `/repos/${this.repository}/issues/${path}`, body);
    // Another job may have removed that comment meanwhile.
    if (response.ok || (response.status === 404 && path.startsWith("comments/"))) return response;
    const advice =
      response.status < 500
        ? " The job needs `permissions: pull-requests: write`, which a pull request from a fork does not get."
        : "";
    throw new Failure(`GitHub answered with status ${response.status}.${advice}`);
  }

  private async send(method: string, path: string, body?: string): Promise<Response> {
    const headers = {
      authorization: `Bearer ${this.token}`,
      accept: "application/vnd.github+json",
      "content-type": "application/json",
    };
    const response = await fetchPatiently(
      this.api + path,
      { method, headers, body: body && JSON.stringify({ body }) },
      {
        waitAfter: async (answer, backOff) =>
          (await rateLimitOf(answer)) ?? waitWhileBusy(answer, backOff),
      },
    );
    if ((await rateLimitOf(response)) === undefined) return response;
    throw new Failure("GitHub's rate limit lasts longer than this job waits. Run it again later.");
  }
}
