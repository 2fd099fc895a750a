import { z } from 'zod';
import { STUDIO_PATH } from '../../../lib/paths';
import { checkedDocuments, misleadsVisitors, pendingReasons } from '../../../studio/launch/pending';
import { count } from '../../phrases';
import type { Dataset } from '../dataset';
import { blocks, fine, note, type Verdict } from '../finding';

const documents = z.array(z.looseObject({ _type: z.string() }));

/** Takes the type of the document of each placeholder. */
function tally(types: string[]): string {
  const amountIn = (wanted: string) => types.filter((type) => type === wanted).length;
  return [...new Set(types)]
    .sort((a, b) => amountIn(b) - amountIn(a))
    .map((type) => `${type} ${amountIn(type)}`)
    .join(', ');
}

export async function checkPlaceholders({ query, settings }: Dataset): Promise<Verdict[]> {
  const { filter, projection } = checkedDocuments;
  const misleading: string[] = [];
  const harmless: string[] = [];
  for (const document of await query(documents, `*[${filter}]${projection}`))
    for (const reason of pendingReasons(document))
      (misleadsVisitors(document._type, reason) ? misleading : harmless).push(document._type);

  const advice = `"Antes do lançamento", in the Studio at ${settings.siteUrl}${STUDIO_PATH}, lists each one.`;
  const verdicts = [];
  if (misleading.length > 0) {
    verdicts.push(
      blocks(
        `Visitors would take ${count(misleading.length, 'example')} of contacts, company details or links for real (${tally(misleading)}).`,
        `Replace them. ${advice}`,
      ),
    );
  }
  if (harmless.length > 0) {
    verdicts.push(
      note(
        `${count(harmless.length, 'stand-in')} left for prices, reviewed legal texts, figures, ratings, full PDFs or videos (${tally(harmless)}).`,
        `Replace them when you can. ${advice}`,
      ),
    );
  }
  return verdicts.length > 0 ? verdicts : [fine('None is left in what is published.')];
}
