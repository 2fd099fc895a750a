import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { excerptOf } from './excerpt';
import { passagesOf } from './passages';
import { createSearchIndex } from './search-index';

function indexOf(documents) {
  const index = createSearchIndex();
  for (const [title, ...passages] of documents)
    index.put({ id: title, kind: 'Página', href: '/', title, description: '', passages });
  return index;
}

const index = indexOf([
  ['Treinamentos', 'O curso de pentest pede prática.'],
  ['Pentest', 'Segurança testada como um invasor faria.'],
  ['Rede corporativa', 'Um firewall por zona.'],
  ['Memória em C++', 'Sanitizers.'],
  ['Plano C', 'Contingência.'],
  ['Conformidade', 'A ISO 27001 também cobre o Wi-Fi.'],
]);
const titles = (text) => index.search(text).items.map(({ title }) => title);
const joined = (excerpt) => excerpt.map(({ text }) => text).join('');

describe('the site’s search', () => {
  it('ranks a title above a mention', () => {
    expect(titles('pentest')).toEqual(['Pentest', 'Treinamentos']);
  });

  it.each([
    ['SEGURANCA ', 'Pentest'],
    ['segur', 'Pentest'],
    ['seguransa', 'Pentest'],
    ['segurnaça', 'Pentest'],
    ['firewal', 'Rede corporativa'],
    ['firewalls', 'Rede corporativa'],
    ['rede', 'Rede corporativa'],
    ['iso27001', 'Conformidade'],
    ['wifi', 'Conformidade'],
    ['c++', 'Memória em C++'],
    ['curso de pentest', 'Treinamentos'],
  ])('finds only the right page for %j', (text, title) => {
    expect(titles(text)).toEqual([title]);
  });

  it('follows a change to any part of a page that is put again', () => {
    const changing = createSearchIndex();
    const page = {
      id: 'a',
      kind: 'Página',
      href: '/a',
      title: 'Redes',
      description: '',
      passages: ['Ligue 1111'],
    };
    changing.put(page);
    changing.put({ ...page, passages: ['Ligue 1111'] });
    expect(changing.search('1111').total).toBe(1);
    changing.put({ ...page, passages: ['Ligue 2222'] });
    expect([changing.search('1111').total, changing.search('2222').total]).toEqual([0, 1]);
  });

  it('settles for some of the words, and says so', () => {
    expect(index.search('firewall quântico')).toMatchObject({ total: 1, partial: true });
    expect(index.search('firewall')).toMatchObject({ total: 1, partial: false });
  });

  it.each(['(', 'de', '__proto__', 'xyzxyz', 'dezona', 'isozona'])('finds nothing for %j', (text) => {
    expect(titles(text)).toEqual([]);
  });

  it('forgets what was replaced or removed', () => {
    const changing = indexOf([
      ['A', 'girassol'],
      ['A', 'jabuticaba'],
      ['B', 'jabuticaba'],
    ]);
    changing.remove('B');
    expect(changing.search('girassol').total).toBe(0);
    expect(changing.search('jabuticaba').total).toBe(1);
  });

  it('finds a word through any one slip', () => {
    const word = 'vulnerabilidade';
    const one = indexOf([['Análise', word]]);
    const slips = fc
      .tuple(fc.nat(word.length - 2), fc.constantFrom(...'aeksz'), fc.nat(3))
      .map(([at, letter, kind]) => {
        const [before, here, next, after] = [word.slice(0, at), word[at], word[at + 1], word.slice(at + 2)];
        return before + [next, letter + next, letter + here + next, next + here][kind] + after;
      });
    fc.assert(
      fc.property(slips, (typed) => void expect(one.search(typed).total).toBe(1)),
      { seed: 4 },
    );
  });
});

describe('an excerpt', () => {
  it('marks the words as they were written', () => {
    expect(excerptOf('', ['Nada aqui.', 'A Segurança, antes.'], ['seguranca'])).toEqual([
      { text: 'A ' },
      { text: 'Segurança', found: true },
      { text: ', antes.' },
    ]);
  });

  it('stays short and holds the word, wherever in a long passage it is', () => {
    const filler = fc
      .array(fc.stringMatching(/^[b-h]{1,300}$/, { size: 'medium' }), { maxLength: 40 })
      .map((words) => words.join(' '));
    fc.assert(
      fc.property(filler, filler, (before, after) => {
        const excerpt = excerptOf('', [`${before} alvo ${after}`], ['alvo']);
        expect(excerpt).toContainEqual({ text: 'alvo', found: true });
        expect(joined(excerpt).length).toBeLessThanOrEqual(222);
      }),
      { seed: 4 },
    );
  });
});

it('reads a document’s words, and not its ids or options', () => {
  const content = {
    sections: [
      { _type: 'faq', _key: 'k1', layout: 'rows', questions: [{ question: 'Quanto?', answer: 'Depende.' }] },
      { body: [{ _type: 'block', style: 'h2', children: [{ text: 'Uma ' }, { text: 'frase' }] }, null] },
    ],
  };
  expect(passagesOf(content)).toEqual(['Quanto?', 'Depende.', 'Uma frase']);
});
