import { Stack, TextInput } from '@sanity/ui';
import { type ReactNode, useState } from 'react';
import {
  type NumberInputProps,
  PatchEvent,
  set,
  type StringInputProps,
  unset,
  useFormCallbacks,
  useFormValue,
} from 'sanity';
import { type ReadType, unreadKey, unreadMessage } from '../../schemas/unread';
import { Note } from './note';

const MAX_LENGTH = 100;

type Props<Value> = {
  input: NumberInputProps | StringInputProps;
  type: ReadType;
  value: Value | undefined;
  read: (typed: string) => Value | undefined;
  show: (value: Value) => string;
  placeholder?: string;
  inputMode?: 'decimal';
  prefix?: ReactNode;
  /** A control that fills in the input as typing would. */
  renderPicker?: (enter: (text: string) => void) => ReactNode;
};

/** Free text, stored as the date or number that it reads as. It never shows one value while another is stored. */
export function ReadInput<Value>({ input, type, value, read, show, renderPicker, ...look }: Props<Value>) {
  const { path, elementProps, validationError } = input;
  const name = String(path.at(-1));
  const { onChange: changeParent } = useFormCallbacks();
  const kept = useFormValue([...path.slice(0, -1), unreadKey(name)]);
  const unread = value === undefined && typeof kept === 'string' ? kept : undefined;
  const [typed, setTyped] = useState<string>();

  function enter(text: string) {
    const next = read(text);
    const isUnread = next === undefined && text.trim() !== '';
    changeParent(
      PatchEvent.from([
        next === undefined ? unset([name]) : set(next, [name]),
        isUnread ? set(text, [unreadKey(name)]) : unset([unreadKey(name)]),
      ]),
    );
  }

  const storedText = value === undefined ? (unread ?? '') : show(value);
  const isTypedStored = typed !== undefined && value !== undefined && read(typed) === value;
  const problem = unread ? unreadMessage(unread, type) : value !== undefined && validationError;

  return (
    <Stack space={2}>
      <TextInput
        {...elementProps}
        {...look}
        autoComplete="off"
        maxLength={MAX_LENGTH}
        customValidity={validationError}
        suffix={renderPicker?.(enter)}
        value={isTypedStored ? typed : storedText}
        onChange={({ currentTarget }) => {
          setTyped(currentTarget.value);
          enter(currentTarget.value);
        }}
        onBlur={(event) => {
          setTyped(undefined);
          elementProps.onBlur(event);
        }}
      />
      {problem && typed === undefined && <Note tone="critical">{problem}</Note>}
    </Stack>
  );
}
