import Database from 'libsql';
import { z } from 'zod';
import { parseDocument } from '../store/document';
import { Log } from '../store/log';
import { Perspectives } from '../store/perspectives';

const changedRow = z.object({ id: z.string(), body: z.string().nullable() });
const positionRow = z.object({ position: z.number() });

/** Reads the lake's database beside its writer. Each read sees all that was committed before it, and no half of a commit. */
export class Replica {
  readonly log;
  readonly #perspectives = new Perspectives();
  readonly #connection;
  readonly #statements;
  #position: number | undefined;

  constructor(path: string) {
    this.#connection = new Database(path);
    this.#connection.exec('PRAGMA query_only = ON; PRAGMA busy_timeout = 5000');
    this.log = new Log(this.#connection);
    this.#statements = {
      position: this.#connection.prepare('SELECT coalesce(max(sequence), 0) AS position FROM revisions'),
      all: this.#connection.prepare('SELECT id, body FROM documents ORDER BY id'),
      // A document's last revision is never thinned out, so none that changed is missed.
      changed: this.#connection.prepare(`
        SELECT document_id AS id, (SELECT body FROM documents WHERE id = document_id) AS body
        FROM revisions WHERE sequence > ? GROUP BY +document_id`),
    };
  }

  perspectives(): Perspectives {
    const { position, all, changed } = this.#statements;
    this.atOneMoment(() => {
      for (const row of this.#position === undefined ? all.iterate() : changed.iterate(this.#position)) {
        const { id, body } = changedRow.parse(row);
        this.#perspectives.put(id, body === null ? undefined : parseDocument(body));
      }
      this.#position = positionRow.parse(position.get()).position;
    });
    return this.#perspectives;
  }

  atOneMoment<Result>(read: () => Result): Result {
    return this.#connection.transaction(read)();
  }

  close(): void {
    this.#connection.close();
  }
}
