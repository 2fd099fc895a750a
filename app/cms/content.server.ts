import type { ClientReturn, QueryParams } from '@sanity/client';
import { fetchJson } from './answer.server';
import type { Company } from './company';
import { fillPlaceholders } from './placeholders';
import { draftsClient, isPreview } from './preview.server';
import { fetchContent } from './published.server';
import { keyOf } from './query-cache.server';
import { noteRead } from './reads.server';
import { settingsQuery } from './settings-query';

/**
 * Whom content is loaded for. What is shared between callers, such as a feed or an index, is for the `PUBLIC`. A page's
 * loaders read for its request, which is how they get a preview, and how the page cache learns what the page rests on.
 */
export type Reader = Request | typeof PUBLIC;

export const PUBLIC = 'public';

async function fetchFor<const Query extends string>(
  reader: Reader,
  query: Query,
  params?: QueryParams,
): Promise<ClientReturn<Query>> {
  const preview = reader !== PUBLIC && (await isPreview(reader));
  const sent = { ...params, preview };
  if (preview) return JSON.parse(await fetchJson(draftsClient(), query, sent));
  noteRead(reader, keyOf(query, sent));
  return fetchContent(query, sent);
}

/** Published content with its placeholders unfilled, for a caller that holds the company's details itself. */
export const loadAsWritten = <const Query extends string>(query: Query, params: QueryParams) =>
  fetchFor(PUBLIC, query, params);

export async function loadCompany(reader: Reader): Promise<Company> {
  const company = (await fetchFor(reader, settingsQuery)) ?? {};
  fillPlaceholders(company, company);
  return company;
}

/** Published content, or drafts for an editor in preview, with the company's details filled into its texts. */
export async function loadContent<const Query extends string>(
  reader: Reader,
  query: Query,
  params?: QueryParams,
): Promise<ClientReturn<Query>> {
  const [result, company] = await Promise.all([fetchFor(reader, query, params), loadCompany(reader)]);
  fillPlaceholders(result, company);
  return result;
}
