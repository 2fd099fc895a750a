import { expect, test } from 'vitest';
import { redirectTarget } from './redirect-rule.ts';

// Nothing here connects: the rule sees only these records.
const RECORDS = {
  'news.example': ['93.184.216.34'],
  'cdn.example': ['93.184.216.35', '2606:2800:220:1::1'],
  'intranet.example': ['10.1.2.3'],
  'six.example': ['fd00::1'],
  'mixed.example': ['93.184.216.34', '192.168.0.1'],
};
const resolve = async (host) => RECORDS[host] ?? Promise.reject(new Error('ENOTFOUND'));
const follow = (from, location) => redirectTarget(new URL(`https://${from}/feed`), location, resolve);

test.each(
  `127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 １２７.０.０.１ 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1
  100.64.0.1 224.0.0.1 [::1] [::] [fe80::1] [fc00::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::]
  localhost LOCALHOST. app.localhost intranet.example six.example mixed.example news.example@10.0.0.1`.split(
    /\s+/,
  ),
)('a public host may not lead to %s', async (host) => {
  await expect(follow('news.example', `http://${host}/`)).rejects.toThrow('to a private address');
});

test.each(['mixed.example', 'unknown.example'])('%s does not count as a private origin', async (host) => {
  await expect(follow(host, 'http://10.0.0.1/')).rejects.toThrow('to a private address');
});

test.each([
  ['news.example', '/rss', 'https://news.example/rss'],
  ['news.example', '//cdn.example/rss', 'https://cdn.example/rss'],
  ['news.example', 'http://[64:ff9b::5db8:d822]/', 'http://[64:ff9b::5db8:d822]/'],
  ['intranet.example', 'http://10.0.0.1/', 'http://10.0.0.1/'],
  ['localhost', 'https://news.example/', 'https://news.example/'],
])('%s may lead to %s', async (from, location, target) => {
  expect((await follow(from, location)).href).toBe(target);
});

test.each(['file:///feed.xml', 'ftp://news.example/', 'data:,x', 'http://'])(
  'refuses %s',
  async (location) => {
    await expect(follow('news.example', location)).rejects.toThrow('not http or https');
  },
);

test('refuses a host that cannot be checked', async () => {
  await expect(follow('news.example', 'https://unknown.example/')).rejects.toThrow('was not found');
});
