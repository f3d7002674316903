import { Validator } from "@seriousme/openapi-schema-validator";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { clientOf, jsonFile, UNSAFE_PLAN } from "../../test/client";
import { SHARED_TOKEN, testServer } from "../../test/server";
import { largeState } from "../../test/states";

async function statusWith(server, headers) {
  const [response] = await once(request(`${server.url}/api/server`, { headers }).end(), "response");
  return response.resume().statusCode;
}

/** An upload that the server has accepted, and whose body the test sends when it likes. */
async function heldUpload(server) {
  const form = new FormData();
  form.append("files", new Blob([UNSAFE_PLAN.bytes]), "plan.json");
  const encoded = new Response(form);
  const body = Buffer.from(await encoded.arrayBuffer());
  const headers = { "content-type": encoded.headers.get("content-type"), expect: "100-continue" };
  const upload = request(`${server.url}/api/reviews`, { method: "POST", headers });
  const answered = once(upload, "response");
  await once(upload, "continue");
  return async () => {
    upload.end(body);
    const [response] = await answered;
    return { status: response.statusCode, text: await text(response) };
  };
}

const stateWithHugeOutput = () =>
  jsonFile("huge.tfstate", {
    version: 4,
    resources: [],
    outputs: { names: { value: Array.from({ length: 3_000_000 }, (_, n) => `é${n}`) } },
  });

test("on loopback, foreign hosts and origins are refused", async () => {
  const server = await testServer();
  expect(
    await statusWith(server, { host: "localhost:8080", origin: "http://localhost:8080" }),
  ).toBe(200);
  for (const headers of [
    { host: "rebound.test" },
    { host: "localhost.rebound.test" },
    { origin: "http://elsewhere.test" },
    { origin: "null" },
    { origin: "http://localhost:1" },
  ]) {
    expect(await statusWith(server, headers), JSON.stringify(headers)).toBe(403);
  }
});

test("pages carry a strict policy, and only assets may be cached", async () => {
  const server = await testServer();
  const page = await fetch(`${server.url}/r/any`);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect(page.headers.get("referrer-policy")).toBe("no-referrer");

  const [script] = /\/assets\/[^"]+\.js/.exec(await page.text());
  const { headers } = await fetch(server.url + script);
  expect([headers.get("cache-control"), headers.get("content-encoding")]).toEqual([
    expect.stringContaining("immutable"),
    expect.stringMatching(/gzip|br/),
  ]);
  expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
  expect(
    (await server.send("getReview", (await server.review()).shared)).headers.get("cache-control"),
  ).toBe("no-store");
});

test("bad requests get a 4xx that names the cause", async () => {
  const server = await testServer({ env: { IAM_RADIUS_MAX_UPLOAD_MB: "0.1" } });
  const { own, path } = await server.review();
  const upload = (bytes, form) =>
    server.send("createReview", { files: [{ name: "plan.json", bytes }], form });
  const cases = [
    [upload(""), 422, /plan.json is empty/],
    [upload(UNSAFE_PLAN.bytes.subarray(0, 900)), 422, /cut off/],
    [upload(Buffer.alloc(2_000_000)), 413, /limit of 0.1 MB.*iam-radius share/],
    [upload(UNSAFE_PLAN.bytes, { options: "{" }), 400, /not valid JSON/],
    [upload(UNSAFE_PLAN.bytes, { options: { acount: "1" } }), 400, /acount/],
    [upload(UNSAFE_PLAN.bytes, { title: "a\0b" }), 400, /Control characters/],
    [server.send("createReview", { files: [] }), 422, /empty/],
    [server.send("createReview", { body: {} }), 400, /multipart/],
    [
      server.send("createReview", {
        files: [jsonFile("r.json", { format: "iam-radius-reduced", inputs: [{}] })],
      }),
      422,
      /damaged/,
    ],
    [
      server.send("getView", { ...own, path: { ...path, view: "constructor" } }),
      404,
      /no such view/,
    ],
    [
      server.send("getView", { ...own, path: { ...path, view: "list" }, query: { q: { tab: 7 } } }),
      400,
      /tab/,
    ],
    [server.send("getReport", { ...own, path: { ...path, revision: 2 } }), 404, /no such revision/],
    [
      server.send("createComment", {
        ...own,
        body: { revision: 1, target: { kind: "review" }, text: "x" },
      }),
      400,
      /name/,
    ],
  ];
  for (const [answer, status, message] of cases) {
    expect(await answer).toMatchObject({
      status,
      body: { error: { message: expect.stringMatching(message) } },
    });
  }
});

test("the size limit also holds for an upload that declares no size", async () => {
  const server = await testServer({ env: { IAM_RADIUS_MAX_UPLOAD_MB: "0.001" } });
  expect((await (await heldUpload(server))()).status).toBe(413);
});

test("a full queue answers 503 with Retry-After, and then recovers", async () => {
  const server = await testServer({ env: { IAM_RADIUS_QUEUE: "0" } });
  const finish = await heldUpload(server);
  const refused = await server.send("createReview", { files: [UNSAFE_PLAN] });
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
  expect((await finish()).status).toBe(201);
  await server.review();
});

test("requests are limited, and wrong credentials sooner", async () => {
  const server = await testServer({
    env: { IAM_RADIUS_TOKEN: SHARED_TOKEN, IAM_RADIUS_REQUESTS_PER_MINUTE: "30" },
  });
  const guess = () =>
    clientOf(server.url).send("signIn", { body: { name: "Eve", token: "guess" } });
  for (let n = 0; n < 10; n++) await server.call("getServer");
  for (let n = 0; n < 3; n++) expect((await guess()).status).toBe(401);
  const limited = await guess();
  expect([limited.status, Number(limited.headers.get("retry-after")) > 0]).toEqual([429, true]);
});

test("a worker that runs out of time fails that one upload", async () => {
  const server = await testServer({ env: { IAM_RADIUS_ANALYSIS_SECONDS: "0.001" } });
  const { status, body } = await server.send("createReview", { files: [UNSAFE_PLAN] });
  expect([status, body.error.message]).toEqual([
    422,
    expect.stringContaining("more than 0.001 seconds"),
  ]);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test.each([
  ["little by little", () => largeState(30_000)],
  ["in one allocation", stateWithHugeOutput],
])(
  "a worker that runs out of memory %s fails that one upload, and is replaced",
  async (_, file) => {
    const server = await testServer({ env: { IAM_RADIUS_ANALYSIS_MB: "64" } });
    const { status, body } = await server.send("createReview", { files: [file()] });
    expect([status, body.error?.message]).toEqual([422, expect.stringContaining("more memory")]);
    await server.review();
  },
  180_000,
);

test("a shutdown finishes what it accepted", async () => {
  const server = await testServer();
  const finish = await heldUpload(server);
  const stopped = server.stop();
  const { status, text } = await finish();
  expect(status).toBe(201);
  await stopped;

  const { id, token } = JSON.parse(text);
  await (
    await testServer({ store: server.store })
  ).call("getReview", { path: { review: id }, token });
});

test("logs and metrics name routes, and no review", async () => {
  const server = await testServer();
  const { id, shared } = await server.review();
  await server.call("getReview", shared);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toContain(
    'iam_radius_request_seconds_count{method="GET",route="/api/reviews/:review",status="200"} 1',
  );
  expect(JSON.parse(server.logs[0])).toMatchObject({
    method: "POST",
    route: "/api/reviews",
    status: 201,
  });
  expect(metrics + server.logs.join()).not.toContain(id);
});

test("the OpenAPI document is valid", async () => {
  const server = await testServer();
  const document = await (await fetch(`${server.url}/api/openapi.json`)).json();
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(
    document.paths["/api/reviews"].post.responses[201].content["application/json"].schema.required,
  ).toContain("url");
});
