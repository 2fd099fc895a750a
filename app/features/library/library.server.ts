import { loadContent, type Reader } from '~/cms/content.server';
import { requestedPath, requireDocument } from '~/cms/routing.server';
import { loadPage } from '~/features/page/page.server';
import { dayOf } from '~/ui/format';
import { courseRules } from './courses/rules';
import { guideRules } from './guides/rules';
import { toListing } from './listing/listing';
import { loadPostCards } from './posts/cards.server';
import { postRules } from './posts/rules';
import * as queries from './queries';
import { prepareReading } from './reading/prepare.server';
import { closest } from './reading/related';
import { reportRules } from './reports/rules';

const today = () => ({ today: dayOf(new Date()) });

export const loadCourseList = (reader: Reader) => loadContent(reader, queries.coursesQuery, today());

export async function loadPosts(request: Request) {
  const [page, posts, categories] = await Promise.all([
    loadPage(request),
    loadPostCards(request),
    loadContent(request, queries.categoriesQuery, { type: 'postCategory' }),
  ]);
  return { page, categories, listing: toListing(posts, postRules(categories), request) };
}

export async function loadReports(request: Request) {
  const [page, reports, categories] = await Promise.all([
    loadPage(request),
    loadContent(request, queries.reportsQuery),
    loadContent(request, queries.categoriesQuery, { type: 'reportCategory' }),
  ]);
  return { page, categories, listing: toListing(reports, reportRules(categories), request) };
}

export async function loadGuides(request: Request) {
  const [page, guides] = await Promise.all([loadPage(request), loadContent(request, queries.guidesQuery)]);
  return { page, listing: toListing(guides, guideRules, request) };
}

export async function loadCourses(request: Request) {
  const [page, courses] = await Promise.all([loadPage(request), loadCourseList(request)]);
  return { page, listing: toListing(courses, courseRules, request) };
}

async function loadDocument<const Query extends string>(request: Request, query: Query) {
  const slug = requestedPath(request).split('/').at(-1);
  return requireDocument(request, loadContent(request, query, { slug, ...today() }));
}

export async function loadPost(request: Request) {
  const post = await loadDocument(request, queries.postQuery);
  const { alike, newest } = await loadContent(request, queries.neighboursQuery, {
    category: post.category?.slug ?? '',
  });
  const posts = [...alike, ...newest.filter(({ _id }) => !alike.some((other) => other._id === _id))];
  return { post: prepareReading(post), related: closest(post, posts, ({ category }) => [category?.slug]) };
}

export async function loadReport(request: Request) {
  const [report, reports] = await Promise.all([
    loadDocument(request, queries.reportQuery),
    loadContent(request, queries.reportsQuery),
  ]);
  return {
    report: prepareReading(report),
    related: closest(report, reports, ({ category }) => [category?.slug]),
  };
}

export async function loadGuide(request: Request) {
  const [guide, guides] = await Promise.all([
    loadDocument(request, queries.guideQuery),
    loadContent(request, queries.guidesQuery),
  ]);
  return {
    guide: prepareReading(guide),
    related: closest(guide, guides, ({ tags, level }) => [...(tags ?? []), level]),
  };
}

export async function loadCourse(request: Request) {
  return { course: prepareReading(await loadDocument(request, queries.courseQuery)) };
}
