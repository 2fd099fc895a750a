import { site } from '../../site.config';

export const CONTACT_PATH = '/contato';
export const COMPANY_PATH = `/${site.segment}`;
export const NEWS_PATH = `${COMPANY_PATH}/noticias`;

/** A post, report, guide or course lives at its listing's path followed by its slug. */
export const listingPaths = {
  post: '/conteudo/blog',
  report: '/conteudo/relatorios',
  guide: '/conteudo/guias-tutoriais',
  course: '/conteudo/treinamentos',
};

export type LibraryType = keyof typeof listingPaths;

export const MAX_PATH_LENGTH = 200;

export function isLibraryType(type: string): type is LibraryType {
  return Object.hasOwn(listingPaths, type);
}

/** The address of a document. The slug of a page, a service or a redirect is already its whole path. */
export function documentPath({ _type, slug }: { _type: string; slug: string }): string {
  return isLibraryType(_type) ? `${listingPaths[_type]}/${slug}` : slug;
}

/** The one outside host from which a page may load an image. */
export const STOCK_PHOTO_ORIGIN = 'https://images.unsplash.com';

export const SOLUTIONS_PATH = '/solucoes';
export const SEARCH_PATH = '/busca';

export const CALENDAR_PATH = `${listingPaths.course}/calendario`;

export const listingTitles: Record<LibraryType, string> = {
  post: 'Blog',
  report: 'Relatórios',
  guide: 'Guias e tutoriais',
  course: 'Treinamentos',
};

export const STUDIO_PATH = '/studio';
export const PREVIEW_PATHS = { enable: '/preview/enable', disable: '/preview/disable' };

export const PRIVACY_PATH = '/politica-privacidade';
export const LEAD_PATHS = {
  page: '/formularios/enviar',
  json: '/formularios/enviar.json',
  csv: '/formularios/contatos.csv',
};
