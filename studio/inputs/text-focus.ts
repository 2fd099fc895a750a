import { PortableTextEditor } from '@portabletext/editor';
import { useEffect, useRef } from 'react';
import { type ArrayOfObjectsInputProps, pathToString, type PortableTextInputProps } from 'sanity';

const TAKES_TYPING = 'input, textarea, select, [contenteditable="true"]';

/** Stops the text editor from taking the focus back while someone types in one of its windows or in another field. */
export function useTextFocus({
  elementProps: { ref: text },
  onPathFocus,
}: ArrayOfObjectsInputProps): Pick<PortableTextInputProps, 'editorRef' | 'onPathFocus'> {
  const editorRef = useRef<PortableTextEditor | null>(null);
  const lastCaret = useRef('');

  // It misses a blur that comes while it is read-only, as during a publish, and would then pull the caret back.
  useEffect(() => {
    function release({ target }: FocusEvent) {
      const isElsewhere =
        target instanceof Element && target !== text.current && target.matches(TAKES_TYPING);
      if (isElsewhere && editorRef.current) PortableTextEditor.blur(editorRef.current);
    }
    document.addEventListener('focusin', release);
    return () => document.removeEventListener('focusin', release);
  }, [text]);

  return {
    editorRef,
    // It announces its selection after every save. Taken for a move of the focus, that would close an open window.
    onPathFocus(path, payload) {
      if (payload?.selection) {
        const hasMoved = lastCaret.current !== pathToString(path);
        lastCaret.current = pathToString(path);
        const active = document.activeElement;
        if (active !== text.current && (!hasMoved || active?.matches(TAKES_TYPING))) return;
      }
      onPathFocus(path, payload);
    },
  };
}
