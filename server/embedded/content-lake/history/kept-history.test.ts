import { applyPatch } from 'mendoza';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { REVISIONS_KEPT } from '../limits';
import { refusalOf, startTestLake } from '../testing';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MANY = REVISIONS_KEPT + 10;
const PAGE = 50;

let lake;

beforeAll(async () => {
  lake = await startTestLake();
});
afterAll(() => lake.close());
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-02T12:00:00Z') }));
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.setSystemTime(Date.now() + ms);

async function history(path) {
  const response = await fetch(`${lake.origin}/v1/data/history/production/${path}`, {
    headers: { Authorization: `Bearer ${lake.readToken}` },
  });
  return response.text();
}

const documentsAt = async (path) => JSON.parse(await history(`documents/${path}`)).documents;

/** Writes a post a second at a time, and reads its history as the Studio does. */
function postNamed(publishedId) {
  const draftId = `drafts.${publishedId}`;
  function act(name, fields, options) {
    wait(1000);
    return lake.client.action({ actionType: `sanity.action.document.${name}`, ...fields }, options);
  }
  const edit = (patch, options) => act('edit', { publishedId, draftId, patch }, options);

  async function restored(search) {
    const documents = await documentsAt(`${publishedId},${draftId}?${search}`);
    return documents.find(({ _id }) => _id === draftId) ?? documents[0];
  }

  async function transactions(until) {
    const search = `reverse=true&limit=${PAGE}${until ? `&toTransaction=${until}` : ''}`;
    const lines = (await history(`transactions/${publishedId},${draftId}?${search}`)).split('\n');
    const page = lines.filter(Boolean).map((line) => JSON.parse(line));
    const older = page.length < PAGE ? [] : await transactions(page.at(-1).id);
    return [...page.filter(({ id }) => id !== until), ...older];
  }

  /** Newest first. Fails if one would restore anything but what it shows. */
  async function rows() {
    const state = {};
    for (const { _rev, ...document } of (await lake.client.getDocuments([publishedId, draftId])).filter(
      Boolean,
    ))
      state[document._id] = document;
    const found = [];
    for (const { id, timestamp, effects } of await transactions()) {
      const shown = state[draftId] ?? state[publishedId];
      expect(await restored(`revision=${id}`)).toEqual(shown ? { ...shown, _rev: id } : undefined);
      const isPublication = Boolean(effects[publishedId] && state[publishedId]);
      found.push({ title: shown?.title, isPublication, time: Date.parse(timestamp) });
      for (const [each, { revert }] of Object.entries(effects))
        state[each] = applyPatch(state[each] ?? null, revert);
    }
    return found;
  }

  return {
    create: (fields) =>
      act('create', {
        publishedId,
        attributes: { _id: draftId, _type: 'post', ...fields },
        ifExists: 'fail',
      }),
    edit,
    async type(saves) {
      for (let save = 0; save < saves; save++) await edit({ set: { title: `Rascunho ${save}` } });
    },
    publish: () => act('publish', { publishedId, draftId }),
    unpublish: () => act('unpublish', { publishedId, draftId }),
    discard: () => act('discard', { draftId }),
    remove: (includeDrafts = []) => act('delete', { publishedId, includeDrafts }),
    restored,
    rows,
  };
}

const publishedIn = (rows) => rows.filter(({ isPublication }) => isPublication).map(({ title }) => title);

it('shows and restores a published version after any amount of typing', async () => {
  const post = postNamed('typed-over');
  await post.create({ title: 'Publicado' });
  await post.publish();
  await post.type(MANY);
  expect(publishedIn(await post.rows())).toEqual(['Publicado']);
});

it('keeps the last hundred published versions, with typing and unpublishing between them', async () => {
  const post = postNamed('republished');
  const titles = Array.from({ length: MANY }, (_, version) => `Versão ${version}`);
  await post.create();
  for (const [version, title] of titles.entries()) {
    if (version % 5 === 1) await post.unpublish();
    await post.type(2);
    await post.edit({ set: { title } });
    await post.publish();
  }
  await post.type(MANY);
  expect(publishedIn(await post.rows()).slice(0, REVISIONS_KEPT)).toEqual(
    titles.toReversed().slice(0, REVISIONS_KEPT),
  );
});

it('keeps the draft of an hour, a day and a week ago', async () => {
  const post = postNamed('never-published');
  await post.create();
  for (const [title, pause] of [
    ['Semana', 6 * DAY],
    ['Dia', 23 * HOUR],
    ['Hora', HOUR],
  ]) {
    await post.type(MANY);
    await post.edit({ set: { title } });
    wait(pause);
  }
  await post.type(MANY);
  const titles = (await post.rows()).map(({ title }) => title);
  expect(titles).toEqual(expect.arrayContaining(['Semana', 'Dia', 'Hora']));
  expect(titles.length).toBeLessThan(20);
});

it('lists hours of typing with no pause far enough apart to be rows of their own, and keeps what was cut', async () => {
  const post = postNamed('steady');
  await post.create();
  for (let minute = 0; minute < 180; minute++) {
    await post.edit({ set: { title: minute === 63 ? 'Um trecho que foi cortado' : `Minuto ${minute}` } });
    wait(MINUTE - 1000);
  }
  const rows = await post.rows();
  // The Studio folds a save into the next if that comes within five minutes.
  const apart = rows.filter(({ time }, index) => index === 0 || rows[index - 1].time - time >= 5 * MINUTE);
  expect(apart.length).toBeGreaterThanOrEqual(17);
  expect(apart.map(({ title }) => title)).toContain('Um trecho que foi cortado');
});

it('brings back a deleted document as it was, and a discarded draft only from its own row', async () => {
  const post = postNamed('discarded');
  await post.create({ title: 'Publicado' });
  await post.publish();
  await post.edit({ set: { title: 'Descartado' } });
  await post.discard();
  await post.remove();
  expect(await post.restored('lastRevision=true')).toMatchObject({ title: 'Publicado' });
  const titles = (await post.rows()).map(({ title }) => title);
  expect(titles.slice(0, 4)).toEqual([undefined, 'Publicado', 'Descartado', 'Publicado']);
});

it('brings back the draft that was deleted with its document', async () => {
  const post = postNamed('deleted');
  await post.create({ title: 'Publicado' });
  await post.publish();
  await post.edit({ set: { title: 'Em andamento' } });
  await post.remove(['drafts.deleted']);
  expect(await post.restored('lastRevision=true')).toMatchObject({ title: 'Em andamento' });
});

it('gives the last published version for the published id alone, long after it was unpublished', async () => {
  const post = postNamed('unpublished');
  await post.create({ title: 'Publicado' });
  await post.publish();
  await post.type(1);
  await post.unpublish();
  wait(400 * DAY);
  await post.type(2 * MANY);
  expect(await documentsAt('unpublished?lastRevision=true')).toMatchObject([
    { _id: 'unpublished', title: 'Publicado' },
  ]);
  expect(publishedIn(await post.rows())).toEqual(['Publicado']);
});

it('does not apply a resent save again, once its revision is thinned out', async () => {
  const post = postNamed('resent');
  const action = () => post.edit({ inc: { count: 1 } }, { transactionId: 'action' });
  const mutation = (idempotent) =>
    lake.client.request({
      uri: `/data/mutate/production?returnIds=true&idempotent=${idempotent}`,
      body: { transactionId: 'mutation', mutations: [{ patch: { id: 'drafts.resent', inc: { count: 1 } } }] },
    });
  await post.create({ count: 0 });
  await action();
  await mutation(true);
  await post.type(MANY);
  expect(await documentsAt('drafts.resent?revision=action')).toEqual([]);

  expect(await action()).toEqual({ transactionId: 'action' });
  expect(await mutation(true)).toMatchObject({
    transactionId: 'mutation',
    results: [{ id: 'drafts.resent' }],
  });
  expect(await refusalOf(mutation(false))).toMatchObject({ status: 409 });
  expect(await lake.client.getDocument('drafts.resent')).toMatchObject({ count: 2 });
});

it("sends a long post's text about once, however often it was saved and published", async () => {
  const post = postNamed('long');
  const body = Array.from({ length: 100 }, (_, index) => ({
    _key: `k${index}`,
    text: 'Texto. '.repeat(150),
  }));
  await post.create({ body });
  await post.publish();
  wait(HOUR);
  for (let version = 0; version < PAGE; version++) {
    await post.type(2);
    await post.publish();
  }
  await post.type(PAGE);
  const page = await history(`transactions/long,drafts.long?reverse=true&limit=${PAGE}`);
  expect(page.trim().split('\n')).toHaveLength(PAGE);
  expect(page.length).toBeLessThan(2 * JSON.stringify(body).length);
});
