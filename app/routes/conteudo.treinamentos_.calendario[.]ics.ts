import { PUBLIC } from '~/content/load.server';
import { comingClasses } from '~/features/library/courses/classes';
import { writeCalendar } from '~/features/library/courses/ics.server';
import { loadCourseList } from '~/features/library/courses/load.server';
import { textFile } from '~/features/seo/text-file';
import { getSettings } from '~/settings.server';

export async function loader() {
  const calendar = writeCalendar(comingClasses(await loadCourseList(PUBLIC)), getSettings().siteUrl);
  return textFile(calendar, 'text/calendar', {
    'Content-Disposition': 'attachment; filename="calendario.ics"',
  });
}
