import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { expect, onTestFinished, test } from "vitest";
import { clientOf } from "../../test/client";
import { testServer } from "../../test/server";

const PUBLIC_URL = "https://iam.example.test";

/** A real provider on loopback. Its development login takes any name, which is the email address here. */
async function startProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "iam-radius",
        client_secret: "secret",
        redirect_uris: [`${PUBLIC_URL}/auth/callback`],
      },
    ],
    claims: { email: ["email", "email_verified"] },
    pkce: { required: () => true },
    findAccount: (_, id) => ({
      accountId: id,
      claims: () => ({ sub: id, email: id, email_verified: !id.startsWith("unverified") }),
    }),
  });
  server.on("request", provider.callback());
  return issuer;
}

async function oidcServer() {
  const env = {
    IAM_RADIUS_OIDC_ISSUER: await startProvider(),
    IAM_RADIUS_OIDC_CLIENT_ID: "iam-radius",
    IAM_RADIUS_OIDC_CLIENT_SECRET: "secret",
    IAM_RADIUS_OIDC_MEMBERS: "@example.com",
    IAM_RADIUS_OIDC_ADMINS: "root@example.com",
  };
  return testServer({ env, flags: { publicUrl: PUBLIC_URL } });
}

/** Walks the redirects and forms as a browser would, with the test's server behind the public address. */
async function signIn(server, login, { returnTo = "/", tamper = (url) => url } = {}) {
  const jar = new Map();
  const cookie = () => [...jar.values()].join("; ");
  const go = async (url, body) => {
    const response = await fetch(url.replace(PUBLIC_URL, server.url), {
      method: body ? "POST" : "GET",
      body,
      redirect: "manual",
      headers: { cookie: cookie() },
    });
    for (const line of response.headers.getSetCookie())
      jar.set(line.split("=")[0], line.split(";")[0]);
    return response;
  };

  let url = `${PUBLIC_URL}/auth/login?${new URLSearchParams({ returnTo })}`;
  while (!url.includes("/auth/callback?")) {
    let response = await go(url);
    if (response.status === 200) {
      const [, prompt] = /name="prompt" value="(\w+)"/.exec(await response.text());
      response = await go(url, new URLSearchParams({ prompt, login, password: "any" }));
    }
    url = new URL(response.headers.get("location"), url).href;
  }
  const landing = await go(tamper(url));
  return { landing, cookie: cookie(), client: clientOf(server.url, { cookie: cookie() }) };
}

test("a member signs in, returns to their page, and comments under their own name", async () => {
  const server = await oidcServer();
  const { landing, client } = await signIn(server, "Ada@example.com", {
    returnTo: "/r/x?tab=changes",
  });
  expect(landing.headers.get("location")).toBe(`${PUBLIC_URL}/r/x?tab=changes`);
  expect(landing.headers.getSetCookie()[0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);

  const { own, url } = await client.review();
  expect(url.startsWith(`${PUBLIC_URL}/r/`)).toBe(true);
  const body = { name: "Someone else", revision: 1, target: { kind: "review" }, text: "Hello" };
  expect((await client.call("createComment", { ...own, body })).author).toEqual({
    name: "ada@example.com",
    signedIn: true,
  });

  const makeToken = { path: { workspace: "prod" }, body: { label: "ci" } };
  expect((await client.send("createApiToken", makeToken)).status).toBe(403);
  expect(
    (await (await signIn(server, "root@example.com")).client.send("createApiToken", makeToken))
      .status,
  ).toBe(201);

  await client.call("signOut");
  expect((await client.call("getServer")).member).toBe(false);
  expect(server.logs.join()).not.toMatch(/code=|irs_|secret/);
});

test("outsiders, unverified addresses and a wrong state get no session", async () => {
  const server = await oidcServer();
  const attempts = [
    await signIn(server, "eve@not-example.com"),
    await signIn(server, "unverified@example.com"),
    await signIn(server, "ada@example.com", { tamper: (url) => url.replace("state=", "state=x") }),
  ];
  for (const { landing, cookie } of attempts) {
    expect(landing.status).toBe(401);
    expect(cookie).not.toContain("iam_radius_session");
  }
});

test("signing in never leads to another site", async () => {
  const server = await oidcServer();
  const { landing } = await signIn(server, "ada@example.com", { returnTo: "/\\elsewhere.test/" });
  expect(landing.headers.get("location")).toBe(PUBLIC_URL);
});
