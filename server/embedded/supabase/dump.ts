/** The rows of every table, whatever tables there are, in the text format of Postgres's COPY. */
import { z } from 'zod';
import { messageOf } from '../../../lib/operator-error';

export const DUMP_PATH = '/operator/dump';

const table = z.object({ name: z.string(), columns: z.array(z.string()) });
const sequence = z.object({ name: z.string(), value: z.string() });
export const dumpShape = z.object({
  migrations: z.array(z.string()),
  tables: z.array(table.extend({ rows: z.string() })),
  sequences: z.array(sequence),
  damaged: z.array(z.object({ name: z.string(), cause: z.string() })).default([]),
});
export type Dump = z.infer<typeof dumpShape>;

type Sql = {
  query(
    text: string,
    values?: unknown[],
    options?: { blob: Blob },
  ): Promise<{ rows: unknown[]; blob?: Blob }>;
};

const TABLES = `
  select format('%I.%I', nspname, relname) as name,
    (pg_relation_size(class.oid) / current_setting('block_size')::integer)::integer as pages,
    array(select quote_ident(attname) from pg_attribute
      where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns
  from pg_class class join pg_namespace space on space.oid = relnamespace
  where relkind = 'r' and nspname !~ '^pg_' and nspname not in ('information_schema', 'supabase_migrations')
  order by 1`;
const SEQUENCES = `
  select format('%I.%I', schemaname, sequencename) as name, last_value::text as value
  from pg_sequences where last_value is not null order by 1`;
const MIGRATIONS = `
  select format('%s_%s.sql', version, name) as name from supabase_migrations.schema_migrations order by 1`;

const select = async <Row>(sql: Sql, query: string, row: z.ZodType<Row>) =>
  z.array(row).parse((await sql.query(query)).rows);

/** Never rejects. After a failure, the transaction goes on from the savepoint that `takeDump` set. */
async function copyOut(sql: Sql, query: string): Promise<{ rows: string; cause?: string }> {
  try {
    const { blob } = await sql.query(`copy (${query}) to '/dev/blob'`);
    // Unlike a blob's own decoding, a buffer's keeps a byte order mark that leads the first value.
    return { rows: blob ? Buffer.from(await blob.arrayBuffer()).toString() : '' };
  } catch (error) {
    await sql.query('rollback to undamaged');
    return { rows: '', cause: messageOf(error) };
  }
}

/** The rows of a damaged table's good pages. */
async function salvage(sql: Sql, query: string, pages: number): Promise<string> {
  let rows = '';
  for (let page = 0; page < pages; page++)
    rows += (await copyOut(sql, `${query} where ctid >= '(${page},0)' and ctid < '(${page + 1},0)'`)).rows;
  return rows;
}

/** Runs in a transaction. A damaged table is named, and costs only the rows that cannot be read. */
export async function takeDump(sql: Sql): Promise<Dump> {
  const tables = [];
  const damaged = [];
  // Only a scan by row address leaves the other pages unread.
  await sql.query('set local enable_seqscan = off');
  await sql.query('savepoint undamaged');
  for (const { name, columns, pages } of await select(sql, TABLES, table.extend({ pages: z.number() }))) {
    const query = `select ${columns.join()} from only ${name}`;
    const { rows: all, cause } = await copyOut(sql, query);
    if (cause) damaged.push({ name, cause });
    const rows = cause ? await salvage(sql, query, pages) : all;
    if (rows) tables.push({ name, columns, rows });
  }
  const migrations = await select(sql, MIGRATIONS, z.object({ name: z.string() }));
  return {
    migrations: migrations.map(({ name }) => name),
    tables,
    sequences: await select(sql, SEQUENCES, sequence),
    damaged,
  };
}

export async function loadDump(sql: Sql, { tables, sequences, damaged }: Dump): Promise<void> {
  const existing = await select(sql, TABLES, table);
  // The rows have been through their triggers and foreign keys once, and come in no particular order.
  await sql.query('set local session_replication_role = replica');
  // A table of which nothing could be read keeps the rows that its migration gave it.
  const isIn = (list: { name: string }[], name: string) => list.some((entry) => entry.name === name);
  const replaced = existing.filter(({ name }) => isIn(tables, name) || !isIn(damaged, name));
  await sql.query(`truncate ${replaced.map(({ name }) => name).join()} cascade`);
  for (const { name, columns, rows } of tables) {
    // A name goes into a statement only if the database itself has given it.
    const known = existing.find((candidate) => candidate.name === name)?.columns;
    if (!known || columns.some((column) => !known.includes(column)))
      throw new Error(`the table ${name} is not as its migrations made it`);
    await sql.query(`copy ${name} (${columns.join()}) from '/dev/blob'`, [], { blob: new Blob([rows]) });
  }
  for (const { name, value } of sequences)
    await sql.query('select setval($1::text::regclass, $2::text::bigint)', [name, value]);
}
