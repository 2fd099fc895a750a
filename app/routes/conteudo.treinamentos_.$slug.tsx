import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { loadCourse } from '~/features/library/courses/load.server';
import { CoursePage } from '~/features/library/courses/page';
import { documentMeta } from '~/features/seo/meta';
import { describeCourse } from '~/features/seo/subjects/course';

export const loader = ({ request }: LoaderFunctionArgs) => loadCourse(request);

export const meta = documentMeta<typeof loader>(({ course }) => describeCourse(course));

export default function CourseRoute() {
  return <CoursePage {...useLoaderData<typeof loader>()} />;
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
