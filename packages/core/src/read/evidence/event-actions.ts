// An event is named after the API call, which is mostly, and not always, the IAM action.

const PREFIXES: Record<string, string | undefined> = {
  monitoring: "cloudwatch",
  email: "ses",
  tagging: "tag",
};

const CALLS_BY_ACTION = {
  "s3:ListBucket": ["ListObjects", "ListObjectsV2", "HeadBucket"],
  "s3:ListBucketVersions": ["ListObjectVersions"],
  "s3:ListAllMyBuckets": ["ListBuckets"],
  "s3:GetObject": ["HeadObject", "SelectObjectContent"],
  "s3:PutObject": [
    "CopyObject",
    "CreateMultipartUpload",
    "UploadPart",
    "UploadPartCopy",
    "CompleteMultipartUpload",
  ],
  "s3:DeleteObject": ["DeleteObjects"],
  "s3:GetEncryptionConfiguration": ["GetBucketEncryption"],
  "s3:PutEncryptionConfiguration": ["PutBucketEncryption", "DeleteBucketEncryption"],
  "s3:GetLifecycleConfiguration": ["GetBucketLifecycle"],
  "s3:PutLifecycleConfiguration": ["PutBucketLifecycle", "DeleteBucketLifecycle"],
  "s3:GetReplicationConfiguration": ["GetBucketReplication"],
  "s3:PutReplicationConfiguration": ["PutBucketReplication", "DeleteBucketReplication"],
  "lambda:InvokeFunction": ["Invoke", "InvokeWithResponseStream"],
  "sqs:SendMessage": ["SendMessageBatch"],
  "sqs:DeleteMessage": ["DeleteMessageBatch"],
  "sqs:ChangeMessageVisibility": ["ChangeMessageVisibilityBatch"],
  "sns:Publish": ["PublishBatch"],
  "kms:ReEncryptFrom": ["ReEncrypt"],
};

const RENAMED = new Map<string, string>(
  Object.entries(CALLS_BY_ACTION).flatMap(([action, calls]) =>
    calls.map((call) => [`${action.split(":")[0]}:${call}`, action]),
  ),
);

/** API Gateway's actions are HTTP verbs. */
const VERBS: [RegExp, string][] = [
  [/^Get/, "GET"],
  [/^(Create|Import|Test)/, "POST"],
  [/^(Put|Tag)/, "PUT"],
  [/^Update/, "PATCH"],
  [/^(Delete|Flush|Untag)/, "DELETE"],
];

export function actionOf(source: string, name: string): string {
  const [label = ""] = source.split(".");
  const service = PREFIXES[label] ?? label;
  // Lambda and CloudFront add their API's version: GetFunction20150331v2.
  const call = name.replace(/\d{4}_?\d\d_?\d\d(v\d+)?$/, "");
  const verb = service === "apigateway" ? VERBS.find(([form]) => form.test(call))?.[1] : undefined;
  return RENAMED.get(`${service}:${call}`) ?? `${service}:${verb ?? call}`;
}
