import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readHostedSettings } from '../supabase/functions/refresh-rss-feed/hosted-settings.ts';
import { feedSources } from './news-feeds.ts';

describe('NEWS_FEEDS', () => {
  it.each([
    [' Cyber = https://a.example/feed , company=/feed.xml, ', ['https://a.example/feed', '/feed.xml']],
    ['cyber=https://a.example/?tags=a,b,,company=/feed.xml', ['https://a.example/?tags=a,b', '/feed.xml']],
    ['cyber=https://a.example/,company=https://a.example/', ['https://a.example/']],
  ])('reads %j', (list, urls) => {
    expect(feedSources.parse(list).map(({ url }) => url)).toEqual(urls);
  });

  it.each([
    ',',
    'cyber=https://a.example,https://b.example',
    'cyber=ftp://a.example',
    'cyber=/a,'.repeat(21),
  ])('refuses %j', (list) =>
    expect(feedSources.safeParse(list).error.issues[0].message).toContain('1 to 20 entries'),
  );

  it('reads back any list of addresses', () => {
    const url = fc.webUrl({ withQueryParameters: true }).map((address) => address.replaceAll(',', '%2C'));
    const feed = fc.record({ category: fc.constantFrom('cyber', 'company'), url });
    fc.assert(
      fc.property(fc.uniqueArray(feed, { selector: ({ url }) => url, minLength: 1 }), (feeds) => {
        expect(feedSources.parse(feeds.map(({ category, url }) => `${category}=${url}`).join())).toEqual(
          feeds,
        );
      }),
      { seed: 1 },
    );
  });
});

describe('the hosted secrets', () => {
  const read = (secrets) =>
    readHostedSettings(
      (name) => ({ SUPABASE_URL: 'https://p.example', SITE_URL: 'https://s.example', ...secrets })[name],
    );

  it("may hold only an older project's keys", () => {
    expect(
      read({ SUPABASE_ANON_KEY: 'anon', SUPABASE_SERVICE_ROLE_KEY: 'role', NEWS_COOLDOWN_SECONDS: ' ' }),
    ).toMatchObject({
      secretKey: 'role',
      acceptedKeys: ['anon', 'role'],
      cooldownSeconds: 60,
    });
  });

  it.each([
    [{ SITE_URL: '' }, 'SITE_URL must be'],
    [{ NEWS_COOLDOWN_SECONDS: '1m' }, 'NEWS_COOLDOWN_SECONDS must be'],
    [{}, 'no secret key'],
  ])('name what is wrong in %o', (secrets, message) => {
    expect(() => read(secrets)).toThrow(message);
  });
});
