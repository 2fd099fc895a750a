import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FeedError } from './feed-error.ts';
import cases from './fixtures/cases.json';
import * as limits from './limits.ts';
import { readFeed } from './read-feed.ts';

const SPLINTERS = [
  ...`< > & " ' <a </a> <p> <!-- <![CDATA[ ]]> <? <item> </item> <entry> <title> </title> <link> <rss> <style>
  &#0; &#xD800; &#x202e; &amp; &#99999999999; \\ud800 \\u0000 { [ \u0000 \u202e 😀 <a:b:title> <__proto__:title>`.split(
    /\s+/,
  ),
  ' ',
  '<a b="',
  ' xml:base="//["',
  ' type="xhtml"',
  ' xmlns:constructor="x"',
  'O post ',
];

/** Either sound items or a refusal in our own words. A hang fails by the test's time limit. */
function expectSoundOutcome(bytes, contentType = '') {
  let feed;
  try {
    feed = readFeed({ bytes, contentType, url: 'https://example.com/feed' });
  } catch (error) {
    return expect(error).toBeInstanceOf(FeedError);
  }
  const texts = [[feed.source, limits.MAX_SOURCE_LENGTH]];
  for (const { link, title, summary, published_at } of feed.items) {
    texts.push(
      [link, limits.MAX_LINK_BYTES],
      [title, limits.MAX_TITLE_LENGTH],
      [summary, limits.MAX_SUMMARY_LENGTH],
    );
    expect(link).toMatch(/^https?:\/\/[!-~]+$/);
    expect(title).not.toBe('');
    if (published_at !== null) expect(Date.parse(published_at)).toBeLessThanOrEqual(Date.now());
  }
  for (const [text, limit] of texts) {
    expect(text.length).toBeLessThanOrEqual(limit);
    expect(text).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
  }
  expect(new Set(feed.items.map(({ link }) => link)).size).toBe(feed.items.length);
}

test('a damaged feed gives sound items or a clear refusal', () => {
  const splinter = fc.tuple(fc.constantFrom(...SPLINTERS), fc.constantFrom(1, 1, 1, 300));
  const insertion = fc.oneof(
    splinter.map(([text, times]) => Buffer.from(text.repeat(times))),
    fc.uint8Array(),
  );
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 0, 1, 5, 40, 5000), insertion);
  const property = fc.property(
    fc.constantFrom(...cases),
    fc.array(edit, { maxLength: 6 }),
    (sample, edits) => {
      let bytes = readFileSync(new URL(`fixtures/${sample.file}`, import.meta.url));
      for (const [place, removed, inserted] of edits) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
      }
      expectSoundOutcome(bytes, sample.contentType);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

// At this size, anything quadratic would run for many minutes.
test.each(SPLINTERS)('gets through a megabyte of %j', (splinter) => {
  const flood = splinter.repeat(1_000_000 / splinter.length);
  expectSoundOutcome(Buffer.from(`<rss ${flood}>`));
  expectSoundOutcome(
    Buffer.from(`<rss><item><link>/a</link><description>${flood}</description></item></rss>`),
  );
});
