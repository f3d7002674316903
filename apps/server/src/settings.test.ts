import { expect, test } from "vitest";
import { readSettings } from "./settings";

const local = { port: 0, host: "127.0.0.1" };

test.each([
  { host: "0.0.0.0" },
  { host: "127.0.0.1.example.com" },
  { publicUrl: "https://iam.example.com" },
])("with %o the server needs sign-in", (flags) => {
  expect(() => readSettings({ ...local, ...flags }, { IAM_RADIUS_TOKEN: "" })).toThrow(
    /needs sign-in/,
  );
  expect(readSettings({ ...local, ...flags }, { IAM_RADIUS_TOKEN: "x" })).toMatchObject({
    hasSignIn: true,
    loopback: false,
  });
});

test.each([
  [{ IAM_RADIUS_RETENTION_DAYS: "a month" }, /IAM_RADIUS_RETENTION_DAYS/],
  [{ DATABASE_URL: "mysql://db" }, /postgres:\/\//],
  [{ IAM_RADIUS_OIDC_ISSUER: "https://id.example.com" }, /IAM_RADIUS_OIDC_MEMBERS/],
])("the mistake in %o is named", (env, message) => {
  expect(() => readSettings(local, env)).toThrow(message);
});
