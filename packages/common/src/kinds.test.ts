import { describe, expect, it } from "vitest";
import { counted, EDGE_KINDS, givenName, NODE_KINDS } from ".";

describe.each(Object.entries(NODE_KINDS))("the node kind %s", (_, traits) => {
  it("has the words that a page needs", () => {
    expect(traits.noun).toMatch(/^\S.*[a-z]$/);
    expect(traits.heading).toMatch(/^[A-Z]/);
  });

  it("stands in the policies' column just if it is a policy, and then has a document", () => {
    expect(traits.column === "policies").toBe(traits.part === "policy");
    if (traits.part === "policy") expect(traits.document).toBeDefined();
  });
});

describe.each(Object.entries(EDGE_KINDS))("the edge kind %s", (_, traits) => {
  it("has a verb that can stand between two names", () => {
    expect(traits.verb).toMatch(/^[a-z].*[a-z]$/);
  });

  it("has a layer just if it leads to a policy", () => {
    expect(traits.layer !== undefined).toBe(traits.sense === "holds");
  });
});

it("shortens an id that people cannot read", () => {
  expect(givenName({ kind: "sso-group", name: "90671234-aaaa-bbbb-cccc-0123456789ab" })).toBe(
    "Group …456789ab",
  );
  expect(givenName({ kind: "role", name: "billing" })).toBe("billing");
});

it("counts any noun", () => {
  expect(["event bus", "policy", "gateway"].map((noun) => counted(1200, noun))).toEqual([
    "1,200 event buses",
    "1,200 policies",
    "1,200 gateways",
  ]);
});
