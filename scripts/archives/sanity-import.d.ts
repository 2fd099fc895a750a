/** The package ships no types. */
declare module '@sanity/import' {
  import type { SanityClient } from '@sanity/client';

  export default function importDataset(
    folder: string,
    options: {
      client: SanityClient;
      operation: 'create' | 'createOrReplace';
      releasesOperation: 'fail' | 'replace';
      replaceAssets: boolean;
    },
  ): Promise<unknown>;
}
