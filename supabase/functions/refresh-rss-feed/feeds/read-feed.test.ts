import { describe, expect, test } from 'vitest';
import { MAX_ITEMS, MAX_LINK_BYTES, MAX_SUMMARY_LENGTH } from './limits.ts';
import { readFeed } from './read-feed.ts';

const read = (body, contentType = '') =>
  readFeed({ bytes: Buffer.from(body), contentType, url: 'https://example.com/blog/feed' });
const rss = (items) => `<rss version="2.0"><channel><title>Fonte</title>${items}</channel></rss>`;
const item = (fields, link = '/a') => `<item>${fields}<link>${link}</link></item>`;
const first = (fields) => read(rss(item(fields))).items[0];
const entry = (fields) => read(`<feed><entry>${fields}<link href="/a"/></entry></feed>`).items[0];
const links = (document) => read(document).items.map(({ link }) => link.replace('https://example.com', ''));

describe('encodings', () => {
  const feed = (encoding, title = 'Ação') =>
    `<?xml version="1.0" encoding="${encoding}"?>${rss(item(`<title>${title}</title>`))}`;
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['UTF-16 LE', utf16(`\ufeff${feed('UTF-16')}`), 'utf-8'],
    ['UTF-16 BE', utf16(`\ufeff${feed('UTF-16')}`).swap16(), ''],
    ['UTF-16 with no mark', utf16(feed('UTF-16')), ''],
    ['a mark against both labels', `\ufeff${feed('koi8-r')}`, 'koi8-r'],
    ['a header against the declaration', latin1(feed('koi8-r')), '"ISO-8859-1"'],
    ['UTF-8 called Latin-1', feed('ISO-8859-1'), 'iso-8859-1'],
    ['UTF-8 called UTF-16', feed('UTF-16'), ''],
    ['an unknown label', latin1(feed('ansi')), 'none'],
    ['UTF-8 with a stray byte', Buffer.concat([Buffer.from(feed('UTF-8')), Buffer.of(0xc3, 10)]), ''],
  ])('%s', (_name, bytes, charset) => {
    expect(read(bytes, `text/xml; charset=${charset}`).items[0].title).toBe('Ação');
  });

  test('Latin-1 called UTF-8 loses its accented letters, and keeps its items', () => {
    expect(read(latin1(feed('UTF-8')), 'text/xml; charset=utf-8').items[0].title).toBe('Ao');
  });
});

describe('text', () => {
  test.each([
    ['Antes <![CDATA[a & <b]]> e &amp; <![CDATA[depois]]>', 'Antes a & <b e & depois'],
    ['<![CDATA[a ]]]]><![CDATA[> b]]>', 'a ]]> b'],
    ['&lt;![CDATA[Escapado]]&gt;', 'Escapado'],
    ['<![CDATA[O <!-- abre --> e </item> fecha]]>', 'O <!-- abre --> e </item> fecha'],
    ['Um<!-- <title>nota</title> --> dois', 'Um dois'],
    ['&lt;b&gt;Urgente&lt;/b&gt;: falha<br/>grave', 'Urgente: falha grave'],
    ['Versões <2.4 de List<T> e a tag <script>', 'Versões <2.4 de List<T> e a tag <script>'],
    ['A tag <title> e a <br> somem', 'A tag <title> e a <br> somem'],
    ['&lt;script&gt;alert(1)&lt;/script&gt;', '<script>alert(1)</script>'],
    ['P&amp;amp;amp;D&nbsp;&#147;x&#148; &copy=1', 'P&D “x” &copy=1'],
    ['a\u0000b\u202ec&#x202e;d&#0;&#xD800;\u0007\n\te', 'abcd e'],
    ['Ac\u0327a\u0303o 👩‍💻', 'Ação 👩‍💻'],
  ])('the title %j', (written, title) => expect(first(`<title>${written}</title>`).title).toBe(title));

  test.each([
    ['<p>Um</p><p>do<b>is</b><br>três<img alt="a > b" src=x>', 'Um dois três'],
    ['<style>p{}</style><script>x()</script><figure><figcaption>Foto</figcaption></figure>Texto', 'Texto'],
    ['A tag <script> e Map<K, V> se a < b', 'A tag <script> e Map<K, V> se a < b'],
    ['<p>Use &lt;b&gt;assim&lt;/b&gt;</p>', 'Use <b>assim</b>'],
    ['&lt;p&gt;Duas vezes&lt;/p&gt;', 'Duas vezes'],
    ['Cortado <a href="https://exa', 'Cortado'],
    ['Texto [&#8230;]<p>The post <a>T</a> appeared first on <a>Site</a>.</p>', 'Texto…'],
    ['O post viralizou.\nO post T apareceu primeiro em site.com.br.', 'O post viralizou.'],
    ['<p>Texto</p><p>The post T first appeared on Site.</p>', 'Texto'],
    [
      'O post falso apareceu primeiro em fóruns. Depois sumiu.',
      'O post falso apareceu primeiro em fóruns. Depois sumiu.',
    ],
    ['O post falso apareceu primeiro em fóruns.', 'O post falso apareceu primeiro em fóruns.'],
  ])('the summary %j', (written, summary) => {
    expect(first(`<title>T</title><description><![CDATA[${written}]]></description>`).summary).toBe(summary);
  });

  test.each([
    ['<title type="text">&lt;b&gt;a&lt;/b&gt;</title>', '<b>a</b>'],
    ['<title type="html">&lt;b&gt;a&lt;/b&gt; &amp;lt;i&amp;gt;</title>', 'a <i>'],
    ['<title type="html">A tag &lt;img&gt; vaza</title>', 'A tag <img> vaza'],
    ['<title type="xhtml"><h:div><h:b>a</h:b>b &lt;p&gt;</h:div></title>', 'ab <p>'],
    ['<source><title>Outro</title></source><content type="html">Do corpo</content>', 'Do corpo'],
  ])('the Atom entry %s', (fields, title) => expect(entry(fields).title).toBe(title));

  test('the full text stands in for an empty summary, and is cut after a word', () => {
    const { summary } = first(
      `<description><img src="x"/></description><content:encoded>${'palavra '.repeat(5000)}</content:encoded>`,
    );
    expect(summary).toMatch(/^(palavra )+palavra…$/);
    expect(summary.length).toBeLessThanOrEqual(MAX_SUMMARY_LENGTH);
  });

  test('the fields of an attachment do not pass for those of the article', () => {
    const media = '<media:title>Foto</media:title><media:description>Legenda</media:description>';
    const article = '<dc:title>T</dc:title><content:encoded>Texto</content:encoded>';
    expect(first(media + article)).toMatchObject({ title: 'T', summary: 'Texto' });
  });

  test('an item with no text is dropped', () => expect(first('<title>&nbsp;</title>')).toBeUndefined());

  test('the source is the title of the feed, not of its logo, or else its host', () => {
    const logo = '<image><title>Logo</title></image>';
    expect(read(`<rss><channel>${logo}<title>P&amp;D</title></channel></rss>`).source).toBe('P&D');
    for (const empty of [
      '<rss><channel/></rss>',
      '<feed/>',
      '{"version":"https://jsonfeed.org/version/1","items":[]}',
    ]) {
      expect(read(empty)).toEqual({ source: 'example.com', items: [] });
    }
  });
});

describe('links', () => {
  test.each([
    ['\n <![CDATA[ /a?x=1&amp;y=2 ]]> ', ['/a?x=1&y=2']],
    ['/a?x=1&copy=2&reg=3&amp;b=a%20b+c', ['/a?x=1&copy=2&reg=3&b=a%20b+c']],
    ['/a?UTM_Source=x&#038;autm_b=1#c', ['/a?autm_b=1']],
    ['HTTPS://ana:senha@EXAMPLE.com:443/ação', ['/a%C3%A7%C3%A3o']],
    ['//example.com/a', ['/a']],
    ['www.example.com/a', ['https://www.example.com/a']],
    ['#', []],
    ['java\nscript:void(0)', []],
    [`/${'a'.repeat(MAX_LINK_BYTES)}`, []],
  ])('case %#', (link, expected) => expect(links(rss(item('<title>T</title>', link)))).toEqual(expected));

  test('xml:base nests', () => {
    const entries = '<entry xml:base="b/"><title>T</title><link xml:base="c/" href="d"/></entry>';
    expect(links(`<feed xml:base="/a/">${entries}</feed>`)).toEqual(['/a/b/c/d']);
    expect(
      links(`<rss xml:base="/a/"><channel xml:base="b/">${item('<title>T</title>', 'c')}</channel></rss>`),
    ).toEqual(['/a/b/c']);
  });

  test.each([
    ['<guid>904</guid>', []],
    ['<link/><guid isPermaLink="true">/a</guid>', ['/a']],
    ['<guid isPermaLink="false">https://example.com/a</guid>', []],
    ['<atom:link rel="self" href="/b"/><atom:link href="/a"/>', ['/a']],
    ['<link href="/a"/>', ['/a']],
    ['<atom:link href="/b"/><link>/a</link>', ['/a']],
    ['<link type="application/pdf" href="/b"/><link href="/a"/>', ['/a']],
  ])('with %s', (fields, expected) => {
    expect(links(rss(`<item><title>T</title>${fields}</item>`))).toEqual(expected);
  });
});

describe('documents', () => {
  const [a, b] = ['/a', '/b'].map((link) => item('<title>T</title>', link));

  test.each([
    ['warnings around it', `<br /><b>Warning</b>: on line 2${rss(a + b)}<script>x()</script>`],
    ['its end cut off', `<rss><channel>${a}${b}<item><title>T</title><link>/c`],
    ['an item left open', rss(a.replace('</item>', '') + b)],
    ['an unclosed enclosure', rss(item('<enclosure url="x"><title>T</title>') + b)],
    ['tags in capitals', rss(a + b).replace(/<\/?\w+/g, (tag) => tag.toUpperCase())],
    ['an item commented out', rss(`${a}<!-- ${item('<title>T</title>', '/c')} -->${b}`)],
    [
      'an item that shows a feed',
      rss(item('<title>T</title><description><![CDATA[ <feed> <item>]]></description>') + b),
    ],
    [
      'a prefix on every tag',
      '<a:feed xmlns:a="http://www.w3.org/2005/Atom"><a:entry><a:title>T</a:title><a:link href="/a"/></a:entry><a:entry><a:title>T</a:title><a:link href="/b"/></a:entry></a:feed>',
    ],
    [
      'RDF with items missing from its list',
      `<rdf:RDF><channel><items><rdf:Seq><rdf:li rdf:resource="/a"/></rdf:Seq></items></channel>${a}<item rdf:about="https://example.com/b"><title>T</title></item></rdf:RDF>`,
    ],
    [
      'JSON with odd items',
      '{"title":"F","items":[null,{"url":"/a","title":"T\n","tags":{"length":4e9}},7,{"external_url":"/b","content_text":"T"}]}',
    ],
  ])('reads one with %s', (_name, document) => expect(links(document)).toEqual(['/a', '/b']));

  test.each([
    [' \n', 'empty'],
    ['Service unavailable', 'not an RSS'],
    ['<urlset></urlset>', 'not an RSS'],
    ['{"error":"quota"}', 'not an RSS'],
    ['{"title":"F","items":{"length":4e9}}', 'not an RSS'],
    ['{"title":"F","items":[', 'not valid JSON'],
    ['<rss><channel><item><title>T', 'cut off'],
  ])('refuses %j', (document, words) => expect(() => read(document)).toThrow(words));

  test('entities from a DTD stay unexpanded', () => {
    const dtd =
      '<!DOCTYPE rss [<!ENTITY a "x"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "fixtures/cases.json">]>';
    expect(read(dtd + rss(item('<title>&b; &c;</title>'))).items[0].title).toBe('&b; &c;');
  });

  test('a readable date stands in for one that is not', () => {
    const { published_at } = first(
      '<title>T</title><pubDate>ontem</pubDate><dc:date>2001-02-03T04:05Z</dc:date>',
    );
    expect(published_at).toBe('2001-02-03T04:05:00.000Z');
  });

  test('keeps the newest items of a long feed, in whichever order it lists them', () => {
    const all = Array.from({ length: 2000 }, (_, day) =>
      item(`<title>T</title><pubDate>${new Date(Date.UTC(2001, 0, day)).toUTCString()}</pubDate>`, `/${day}`),
    );
    const newest = Array.from({ length: MAX_ITEMS }, (_, index) => `/${1999 - index}`);
    expect(links(rss(all.join('')))).toEqual(newest);
    expect(links(rss(all.toReversed().join('')))).toEqual(newest);
  });
});
