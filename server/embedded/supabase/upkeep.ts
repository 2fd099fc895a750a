/** What the background processes of Postgres would do. PGlite has none. */
import { z } from 'zod';

type Sql = { query(text: string): Promise<{ rows: unknown[] }> };

/** Half of one of the log's files, so that it seldom has more than two. */
const TIDY_EVERY_BYTES = 8 * 1024 * 1024;
const LOG_POSITION = "select (pg_current_wal_insert_lsn() - '0/0')::float8 as bytes";
const position = z.tuple([z.object({ bytes: z.number() })]);

/**
 * Gives a function to call after each write. On its first call, and whenever the log has grown enough, it frees the
 * space of dead rows and drops the log. It never analyzes, which would copy samples of the leads into the catalogue.
 */
export function upkeepOf(sql: Sql): () => Promise<void> {
  let tidiedAt = -Infinity;
  return async () => {
    const [{ bytes }] = position.parse((await sql.query(LOG_POSITION)).rows);
    if (bytes - tidiedAt < TIDY_EVERY_BYTES) return;
    tidiedAt = bytes;
    try {
      await sql.query('vacuum');
    } finally {
      await sql.query('checkpoint');
    }
  };
}

/** Takes the bytes of deleted rows off the disk. A plain vacuum leaves them in the free part of a page, and in the log. */
export async function scrub(sql: Sql, tables: string[]): Promise<void> {
  await sql.query(`vacuum full ${tables.join()}`);
  // A checkpoint removes the log's files before the current one.
  await sql.query('select pg_switch_wal()');
  await sql.query('checkpoint');
}
