import { createDataAttribute } from '@sanity/visual-editing/create-data-attribute';
import { VisualEditing } from '@sanity/visual-editing/remix';
import { useEffect } from 'react';
import { STUDIO_PATH } from '../../../lib/paths';
import { setConnected } from './state';

/** Views carry short marks of our own, which become Sanity's here, so that visitors never load its encoder. */
function translateMarks() {
  for (const element of document.querySelectorAll<HTMLElement>('[data-field], [data-section-key]')) {
    const { documentId: id, documentType: type } =
      element.closest<HTMLElement>('[data-document-type]')?.dataset ?? {};
    if (!id || !type) continue;
    const { field, sectionKey = '' } = element.dataset;
    // Pointing at a field inside a section is what makes the Studio open that section.
    const path = field ?? ['sections', { _key: sectionKey }, 'title'];
    const attribute = createDataAttribute({ id, type, path, baseUrl: STUDIO_PATH }).toString();
    if (element.dataset.sanity !== attribute) element.dataset.sanity = attribute;
  }
}

export default function ClickToEdit() {
  useEffect(() => {
    const observer = new MutationObserver(translateMarks);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-field', 'data-document-id'],
    });
    translateMarks();
    setConnected(true);
    return () => {
      observer.disconnect();
      setConnected(false);
    };
  }, []);

  return <VisualEditing />;
}
