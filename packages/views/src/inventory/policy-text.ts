import { z } from "zod";
import { statementView } from "../access/statements";
import { defineView } from "../view";
import { holdingsOf } from "./holdings";

/** The whole of a node's own document, with what the apply does to it, and the requests that it has a say in. */
export const policyText = defineView(z.object({ id: z.string() }), (_report, { id }, context) => {
  const { documentsByOwner, inventory } = holdingsOf(context);
  const statements = documentsByOwner.get(id)?.statements;
  return {
    statements: statements?.map((statement) => statementView(statement, undefined, true)),
    resource: inventory.resources.find((resource) => resource.id === id),
  };
});
