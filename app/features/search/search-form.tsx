import { Form } from '@remix-run/react';
import clsx from 'clsx';
import { useEffect, useRef } from 'react';
import { MAX_SEARCH_LENGTH, SEARCH_PARAM } from '~/features/library/listing/filter';
import { buttonClass } from '~/ui/button';
import { SearchField } from '~/ui/search-field';
import { SEARCH_PATH } from '../../../lib/paths';

type Props = {
  text?: string;
  /** Whether a navigation to this page starts with the focus in the field. */
  startsFocused?: boolean;
  className?: string;
};

export function SearchForm({ text, startsFocused, className }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const shown = useRef(text);

  // Back and Forward change the search under the field. Mounting it anew would drop the focus.
  useEffect(() => {
    if (field.current && shown.current !== text) field.current.value = text ?? '';
    shown.current = text;
  }, [text]);

  return (
    <Form
      role="search"
      aria-label="Site"
      action={SEARCH_PATH}
      className={clsx('flex max-w-xl gap-2 sm:gap-3', className)}
    >
      <SearchField
        inputRef={field}
        name={SEARCH_PARAM}
        placeholder="Buscar no site"
        defaultValue={text}
        maxLength={MAX_SEARCH_LENGTH}
        data-starts-focused={startsFocused || undefined}
        className="min-w-0 flex-1"
      />
      <button type="submit" className={buttonClass()}>
        Buscar
      </button>
    </Form>
  );
}
