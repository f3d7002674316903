import { sql, type Migration } from "kysely";

const STATEMENTS = [
  sql`alter table revisions add column estate text`,
  sql`alter table revisions add column comparison text`,
  sql`alter table decisions add column origin text`,
  sql`alter table links add column member text`,
  // These links were minted for a session, and must not outlive it. The name follows 26 characters.
  sql`update links set member = substr(label, 27) where label like 'Opened from the estate by %'`,
  sql`alter table sessions add column in_domain integer not null default 0`,
  // Nothing says whether the provider vouched for these addresses. Their holders sign in again.
  sql`delete from sessions where method = 'oidc'`,
];

export const earnedWords: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await statement.execute(db);
  },
};
