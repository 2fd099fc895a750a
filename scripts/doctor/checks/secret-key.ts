import { blocks, fine, type Verdict } from '../finding';
import { lookAt, type Supabase } from '../supabase';

export async function checkSecretKey({ secret }: Supabase): Promise<Verdict[]> {
  if (!secret) return [];
  // This table always has its one row, so a key from which row-level security hides it is not the secret one.
  const sight = await lookAt(secret, 'news_refresh', 'only_row');
  if (sight === 'missing') return [];
  if (sight === 'rows') return [fine('It is accepted.')];
  return [
    blocks(
      sight === 'key rejected' ? 'It was rejected.' : 'It may not read private tables.',
      "Set SUPABASE_SECRET_KEY to the project's current secret key.",
    ),
  ];
}
