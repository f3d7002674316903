import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { generate } from "selfsigned";
import { COMMAND } from "./pipeline";

export const SHARED_TOKEN = "the-administrators-token";
const CLIENT = { client_id: "iam-radius", client_secret: "a+secret/with=signs" };

// The library's own page for development loads a font from the internet.
const LOGIN_PAGE = `<!doctype html><title>The provider</title><link rel="icon" href="data:,">
<form method="post"><label>Email <input name="email"></label>
<button>Log in</button><button name="cancel" value="yes">Cancel</button></form>`;

async function listening(tls) {
  const server = createServer(tls).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: server.address().port };
}

/** The provider library. It vouches for every address but those that start with "unvouched". */
function providerAt(issuer: string, publicUrl: string) {
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${publicUrl}/auth/callback`] }],
    claims: { email: ["email", "email_verified"] },
    features: { devInteractions: { enabled: false } },
    renderError: (context, out) => void (context.body = JSON.stringify(out)),
    findAccount: (_, id) => ({
      accountId: id,
      claims: () => ({
        sub: id,
        email: id,
        email_verified: !id.startsWith("unvouched") || undefined,
      }),
    }),
    async loadExistingGrant({ oidc }) {
      const grant = new provider.Grant({
        clientId: CLIENT.client_id,
        accountId: oidc.session.accountId,
      });
      grant.addOIDCScope("openid email");
      await grant.save();
      return grant;
    },
  });
  const answer = provider.callback();
  return async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return answer(request, response);
    if (request.method === "GET")
      return response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
    const form = new URLSearchParams(await text(request));
    const result = form.has("cancel")
      ? { error: "access_denied" }
      : { login: { accountId: form.get("email") } };
    await provider.interactionFinished(request, response, result);
  };
}

/** The server as a company runs it: behind a proxy with TLS, and with its provider on another site. All on loopback. */
export async function startSingleSignOn(folder: string) {
  const altNames = [
    { type: 2, value: "localhost" },
    { type: 7, ip: "127.0.0.1" },
  ];
  const { private: key, cert } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "certificate.pem"), cert);
  const [proxy, identity] = [await listening({ key, cert }), await listening({ key, cert })];
  const url = `https://localhost:${proxy.port}`;
  const issuer = `https://127.0.0.1:${identity.port}`;
  identity.server.on("request", providerAt(issuer, url));

  let running;
  async function serve(members: string) {
    const { server: probe, port } = await listening({});
    await once(probe.close(), "close");
    const flags = ["--port", String(port), "--data", folder, "--public-url", url];
    const child = spawn(process.execPath, [COMMAND, "serve", ...flags], {
      stdio: ["ignore", "pipe", "ignore"],
      env: {
        NODE_EXTRA_CA_CERTS: join(folder, "certificate.pem"),
        IAM_RADIUS_PROXIES: "1",
        IAM_RADIUS_TOKEN: SHARED_TOKEN,
        IAM_RADIUS_OIDC_ISSUER: issuer,
        IAM_RADIUS_OIDC_CLIENT_ID: CLIENT.client_id,
        IAM_RADIUS_OIDC_CLIENT_SECRET: CLIENT.client_secret,
        IAM_RADIUS_OIDC_MEMBERS: members,
        IAM_RADIUS_OIDC_ADMINS: "root@example.com",
      },
    });
    await once(child.stdout, "data");
    const earlier = running;
    running = { child, inner: `http://127.0.0.1:${port}` };
    await end(earlier);
  }
  async function end(server) {
    if (server?.child.kill()) await once(server.child, "exit");
  }

  await serve("@example.com");
  proxy.server.on("request", (request, response) => {
    const headers = {
      ...request.headers,
      "x-forwarded-for": "127.0.0.1",
      "x-forwarded-proto": "https",
    };
    const options = { method: request.method, headers, agent: false };
    const onward = forward(running.inner + request.url, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.rawHeaders)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });

  return {
    url,
    /** Where a pipeline on the same machine reaches it. */
    inner: () => running.inner,
    /** Starts it again with another members list. */
    setMembers: serve,
    async stop() {
      for (const { server } of [proxy, identity]) server.close().closeAllConnections();
      await end(running);
    },
  };
}
