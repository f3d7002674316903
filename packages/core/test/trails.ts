import { ACCOUNT, arn } from "./plans";

/** One CloudTrail record of a role's call, such as `s3:GetObject`. */
export function call(
  role,
  action,
  { day = "2026-12-20", on = [], account = ACCOUNT, ...more } = {},
) {
  const [service, eventName] = action.split(":");
  return {
    eventVersion: "1.10",
    userIdentity: {
      type: "AssumedRole",
      accountId: account,
      sessionContext: { sessionIssuer: { arn: arn(`role/${role}`, account) } },
    },
    eventTime: `${day}T03:00:07Z`,
    eventSource: `${service}.amazonaws.com`,
    eventName,
    requestParameters: { token: "planted-secret" },
    resources: on.map((ARN) => ({ ARN })),
    ...more,
  };
}

export const file = (name, content) => ({
  name,
  bytes:
    content instanceof Uint8Array
      ? content
      : new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content)),
});
