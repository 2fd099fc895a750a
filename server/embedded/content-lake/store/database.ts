import Database from 'libsql';
import { z } from 'zod';
import { messageOf } from '../../../operator-error';
import { REVISIONS_KEPT } from '../limits';
import { storedDocument, type Commit, type LakeDocument } from './document';
import { FORMAT_VERSION } from './format';
import { Preferences } from './preferences';

const SCHEMA = `
  BEGIN;
  CREATE TABLE documents (id TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
  CREATE TABLE revisions (
    sequence INTEGER PRIMARY KEY,
    document_id TEXT NOT NULL,
    transaction_id TEXT NOT NULL,
    timestamp TEXT NOT NULL,
    author TEXT NOT NULL,
    body TEXT
  ) STRICT;
  CREATE INDEX revisions_by_document ON revisions (document_id, sequence);
  CREATE INDEX revisions_by_transaction ON revisions (transaction_id);
  PRAGMA user_version = ${FORMAT_VERSION};
  COMMIT;
`;

const body = z.string().transform((json) => storedDocument.parse(JSON.parse(json)));
const documentRow = z.object({ id: z.string(), body: z.string() });
const sequenceRow = z.object({ sequence: z.number().nullable() });
const revisionRow = z.object({
  sequence: z.number(),
  transactionId: z.string(),
  timestamp: z.string(),
  author: z.string(),
  document: body.nullable(),
});

/** A document as one transaction left it: `null` if that deleted it. */
export type Revision = z.infer<typeof revisionRow>;

const changeRow = revisionRow.extend({ id: z.string(), before: body.nullable(), isCutOff: z.number() });

/** The oldest revision of a full history is cut off: what came before it may have been pruned. */
const SELECT_CHANGES = `
  SELECT sequence, document_id AS id, transaction_id AS transactionId, timestamp, author, body AS document,
    (SELECT body FROM revisions WHERE document_id = own.document_id AND sequence < own.sequence
      ORDER BY sequence DESC LIMIT 1) AS before,
    (SELECT count(*) > ${REVISIONS_KEPT} AND min(sequence) = own.sequence FROM revisions
      WHERE document_id = own.document_id) AS isCutOff
  FROM revisions AS own`;

function commitsOf(rows: z.infer<typeof changeRow>[]): Commit[] {
  const commits = new Map<string, Commit>();
  for (const { transactionId, timestamp, author, id, before, document } of rows) {
    const commit = commits.get(transactionId) ?? { transactionId, timestamp, author, changes: [] };
    commit.changes.push({ id, before: before ?? undefined, after: document ?? undefined });
    commits.set(transactionId, commit);
  }
  return [...commits.values()];
}

function connect(path: string): Database.Database {
  const connection = new Database(path);
  try {
    const { user_version: version } = z
      .object({ user_version: z.number() })
      .parse(connection.prepare('PRAGMA user_version').get());
    if (version > FORMAT_VERSION) {
      throw new Error(
        `it has format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade the site`,
      );
    }
    connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (version === 0) connection.exec(SCHEMA);
    return connection;
  } catch (error) {
    connection.close();
    throw new Error(`Cannot open ${path}: ${messageOf(error)}.`, { cause: error });
  }
}

function prepareStatements(connection: Database.Database) {
  return {
    put: connection.prepare('INSERT OR REPLACE INTO documents (id, body) VALUES (?, ?)'),
    remove: connection.prepare('DELETE FROM documents WHERE id = ?'),
    log: connection.prepare(
      'INSERT INTO revisions (document_id, transaction_id, timestamp, author, body) VALUES (?, ?, ?, ?, ?)',
    ),
    // One more than is listed stays, as the state that the oldest listed revision changed.
    prune: connection.prepare(`
      DELETE FROM revisions WHERE sequence IN (
        SELECT sequence FROM revisions WHERE document_id = ?
        ORDER BY sequence DESC LIMIT -1 OFFSET ${REVISIONS_KEPT + 1}
      )`),
    revisions: connection.prepare(`
      SELECT sequence, transaction_id AS transactionId, timestamp, author, body AS document
      FROM revisions WHERE document_id = ? ORDER BY sequence`),
    last: connection.prepare('SELECT transaction_id AS id FROM revisions ORDER BY sequence DESC LIMIT 1'),
    countAfter: connection.prepare('SELECT count(*) AS count FROM revisions WHERE sequence > ?'),
    changesAfter: connection.prepare(`${SELECT_CHANGES} WHERE sequence > ? ORDER BY sequence`),
    changesIn: connection.prepare(`${SELECT_CHANGES} WHERE transaction_id = ? ORDER BY sequence`),
    position: connection.prepare('SELECT max(sequence) AS sequence FROM revisions WHERE transaction_id = ?'),
  };
}

export class LakeDatabase {
  readonly preferences;
  readonly #connection;
  readonly #statements;

  constructor(readonly path: string) {
    this.#connection = connect(path);
    this.#statements = prepareStatements(this.#connection);
    this.preferences = new Preferences(this.#connection);
  }

  *documents(): Generator<LakeDocument> {
    for (const row of this.#connection.prepare('SELECT id, body FROM documents ORDER BY id').iterate()) {
      const { id, body: json } = documentRow.parse(row);
      try {
        yield body.parse(json);
      } catch (cause) {
        throw new Error(`The document "${id}" in ${this.path} is damaged. Restore a backup.`, { cause });
      }
    }
  }

  /** Oldest first. */
  revisionsOf(id: string): Revision[] {
    return z.array(revisionRow).parse(this.#statements.revisions.all(id));
  }

  /** The sequence number of the last revision that a transaction wrote, while any of them is kept. */
  positionOf(transactionId: string): number | undefined {
    return sequenceRow.parse(this.#statements.position.get(transactionId)).sequence ?? undefined;
  }

  lastTransactionId(): string | undefined {
    return z.object({ id: z.string() }).optional().parse(this.#statements.last.get())?.id;
  }

  commitOf(transactionId: string): Commit | undefined {
    return commitsOf(z.array(changeRow).parse(this.#statements.changesIn.all(transactionId)))[0];
  }

  /** Oldest first. Nothing, if they hold more changes than the limit or some are no longer kept. */
  commitsAfter(sequence: number, limit: number): Commit[] | undefined {
    const { count } = z.object({ count: z.number() }).parse(this.#statements.countAfter.get(sequence));
    if (count > limit) return undefined;
    const rows = z.array(changeRow).parse(this.#statements.changesAfter.all(sequence));
    return rows.some(({ isCutOff }) => isCutOff) ? undefined : commitsOf(rows);
  }

  write({ transactionId, timestamp, author, changes }: Commit): void {
    const { put, remove, log, prune } = this.#statements;
    this.#connection.exec('BEGIN IMMEDIATE');
    try {
      for (const { id, after } of changes) {
        const json = after ? JSON.stringify(after) : null;
        if (json) put.run(id, json);
        else remove.run(id);
        log.run(id, transactionId, timestamp, author, json);
        prune.run(id);
      }
      this.#connection.exec('COMMIT');
    } catch (error) {
      // On a full disk SQLite rolls back by itself, and a second rollback would hide the cause.
      if (this.#connection.inTransaction) this.#connection.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.#connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#connection.close();
  }
}
