import type { ClientReturn, QueryParams } from '@sanity/client';
import { content } from './content.server';
import { fetchJson } from './fetch-json.server';
import { fillPlaceholders } from './placeholders';
import { draftsClient, isPreview } from './preview.server';
import { type Company, settingsQuery } from './settings-query';

/** Whom content is loaded for. A request may come from an editor in preview. The `PUBLIC` never gets a draft. */
export type Reader = Request | typeof PUBLIC;

export const PUBLIC = 'public';

async function fetchFor<const Query extends string>(
  reader: Reader,
  query: Query,
  params?: QueryParams,
): Promise<ClientReturn<Query>> {
  if (reader === PUBLIC || !(await isPreview(reader))) return content.load(query, params);
  return JSON.parse(await fetchJson(draftsClient(), query, params));
}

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
