import { sql, type Migration } from "kysely";

// Both databases read this SQL. SQLite takes any type name, and stores a blob as it is.
const STATEMENTS = [
  sql`create table workspaces (
    name text primary key,
    approvers text not null,
    created_at text not null
  )`,
  sql`create table stacks (
    workspace text not null references workspaces on delete cascade,
    name text not null,
    version text not null,
    lineage text,
    serial double precision,
    taken_at text not null,
    published_at text not null,
    summary text not null,
    name_index bytea not null,
    input bytea not null,
    primary key (workspace, name)
  )`,
  sql`create table api_tokens (
    id text primary key,
    token_hash text not null unique,
    workspace text not null references workspaces on delete cascade,
    stack text,
    label text not null,
    created_at text not null,
    expires_at text,
    revoked_at text
  )`,
  sql`create table sessions (
    token_hash text primary key,
    method text not null,
    name text not null,
    expires_at text not null
  )`,
  sql`create table reviews (
    id text primary key,
    title text not null,
    workspace text references workspaces on delete cascade,
    stack text,
    author text,
    key_hash text unique,
    created_at text not null,
    updated_at text not null
  )`,
  sql`create index reviews_by_workspace on reviews (workspace, updated_at)`,
  sql`create table revisions (
    review_id text not null references reviews on delete cascade,
    number integer not null,
    amends integer,
    created_at text not null,
    options text not null,
    fingerprint text not null,
    input_summary text not null,
    touched_stacks text not null,
    engine text not null,
    verdict text not null,
    headline text not null,
    digest text not null,
    inputs bytea not null,
    report bytea not null,
    primary key (review_id, number)
  )`,
  sql`create table links (
    id text primary key,
    review_id text not null references reviews on delete cascade,
    token_hash text not null unique,
    role text not null,
    label text,
    created_at text not null,
    expires_at text,
    revoked_at text
  )`,
  sql`create index links_by_review on links (review_id)`,
  sql`create table comments (
    id text primary key,
    review_id text not null references reviews on delete cascade,
    revision integer not null,
    author text not null,
    signed_in integer not null,
    target text not null,
    text text not null,
    created_at text not null
  )`,
  sql`create index comments_by_review on comments (review_id)`,
  sql`create table decisions (
    id text primary key,
    review_id text not null references reviews on delete cascade,
    revision integer not null,
    author text not null,
    signed_in integer not null,
    kind text not null,
    digest text not null,
    text text,
    created_at text not null
  )`,
  sql`create index decisions_by_review on decisions (review_id)`,
  sql`create index decisions_by_digest on decisions (digest)`,
];

export const firstTables: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await statement.execute(db);
  },
};
