import { Search } from 'lucide-react';
import { __iconData } from 'lucide-react/dist/esm/icons/search.mjs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import createLucideIcon from './plain-lucide';

const PlainSearch = createLucideIcon(__iconData);

const partsOf = (icon) =>
  renderToStaticMarkup(icon)
    .replace(/ xmlns="[^"]*"|lucide lucide-search ?/g, '')
    .replace(' class=""', '')
    .match(/<\/?\w+|[\w-]+="[^"]*"/g)
    .sort();

it.each([
  {},
  { 'aria-hidden': true, size: 18, className: 'shrink-0' },
  { 'aria-label': 'Buscar', role: 'img', strokeWidth: 1.5 },
])('draws what Lucide does for %j', (props) => {
  expect(partsOf(<PlainSearch {...props} />)).toEqual(partsOf(<Search {...props} />));
});
