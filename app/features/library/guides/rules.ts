import type { GuidesQueryResult } from '~/content/types.generated';
import { guideFormats, levels } from '../../../../lib/vocabularies/library';
import type { Rules } from '../listing/filter';

export type GuideSummary = GuidesQueryResult[number];

const TAB_OF_FORMAT = { guia: 'guias', video: 'videos', serie: undefined };

export const guideRules: Rules<GuideSummary> = {
  pageSize: 12,
  searched: ({ title, description, tags }) => [title, description, ...(tags ?? [])],
  facets: {
    aba: {
      options: { guias: 'Guias', videos: 'Vídeos' },
      of: ({ format }) => format && TAB_OF_FORMAT[format],
    },
    nivel: { options: levels, of: ({ level }) => level },
    formato: { options: guideFormats, of: ({ format }) => format },
  },
};
