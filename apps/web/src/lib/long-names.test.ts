import { expect, test } from "vitest";
import { piecesOf, tailOf } from "./long-names";

test.each([
  ["AmazonS3ReadOnlyAccess", "Amazon|S3|Read|Only|Access"],
  ["AmazonSQSFullAccess", "Amazon|SQS|Full|Access"],
  [
    "module.app.aws_iam_role_policy_attachment.logs",
    "module.|app.|aws_|iam_|role_|policy_|attachment.|logs",
  ],
  ["module.billing.aws_iam_role.thisOne", "module.|billing.|aws_iam_role.|thisOne"],
  ["ReadOnly holds it", "ReadOnly |holds |it"],
])("%s breaks between its words", (text, pieces) => {
  expect(piecesOf(text, 16).join("|")).toBe(pieces);
});

test("an ARN is shortened to its resource, unless that says nothing", () => {
  expect(tailOf("arn:aws:dynamodb:us-east-1:123456789012:table/orders")).toBe("…:table/orders");
  for (const whole of ["*", "arn:aws:s3:::logs/*", "arn:aws:sqs:us-east-1:123456789012:*"]) {
    expect(tailOf(whole)).toBe(whole);
  }
});
