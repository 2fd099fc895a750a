import { blocks, fine, note, type Verdict } from '../finding';
import { lookAt, type Supabase } from '../supabase';

export async function checkLeadPrivacy({ anonymous, secret }: Supabase): Promise<Verdict[]> {
  const sight = await lookAt(anonymous, 'leads', 'id');
  if (sight === 'missing') return [];
  // There may be no lead yet, whereas this other private table always has a row.
  if (sight === 'rows' || (await lookAt(anonymous, 'news_refresh', 'only_row')) === 'rows') {
    return [
      blocks(
        'The publishable key can read private tables.',
        "Check that SUPABASE_PUBLISHABLE_KEY is not the secret key, and restore the migrations' grants and row-level security.",
      ),
    ];
  }
  // The embedded database never refuses: it hides the rows, which shows only when there are some.
  if (sight !== 'empty' || (secret && (await lookAt(secret, 'leads', 'id')) === 'rows'))
    return [fine('The publishable key cannot read them.')];
  return [
    note(
      'The publishable key sees no lead, but there may be none to hide yet.',
      'Once the forms store, send a message through the contact form, and run this again.',
    ),
  ];
}
