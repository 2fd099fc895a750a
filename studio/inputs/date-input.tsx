import { CalendarIcon } from '@sanity/icons';
import { Box, Button } from '@sanity/ui';
import { useRef } from 'react';
import { ChangeIndicator, FormField, type StringInputProps } from 'sanity';
import styled from 'styled-components';
import { readDay, readInstant, showDay, showInstant } from './dates';
import { ReadInput } from './read-input';

/** The browser's calendar opens from an input, which has to be laid out but need not be seen. */
const Anchor = styled.input`
  position: absolute;
  right: 0;
  bottom: 0;
  height: 0;
  visibility: hidden;
`;

type CalendarProps = { input: StringInputProps; withTime?: boolean; onPick: (text: string) => void };

function Calendar({ input: { value, readOnly }, withTime, onPick }: CalendarProps) {
  const anchor = useRef<HTMLInputElement>(null);
  const day = (value && readDay(showDay(value))) ?? '';
  const time = value && withTime ? showInstant(value).slice(10) : '';
  return (
    <Box padding={1} style={{ position: 'relative' }}>
      <Button
        aria-label="Escolher no calendário"
        icon={CalendarIcon}
        mode="bleed"
        padding={2}
        disabled={readOnly}
        onClick={() => anchor.current?.showPicker()}
      />
      <Anchor
        ref={anchor}
        type="date"
        value={day}
        onChange={({ currentTarget: { value: picked } }) => onPick(picked && picked + time)}
      />
    </Box>
  );
}

export function DateInput(props: StringInputProps) {
  return (
    <ReadInput
      input={props}
      type="date"
      value={props.value}
      read={readDay}
      show={showDay}
      placeholder="dia/mês/ano"
      renderPicker={(enter) => <Calendar input={props} onPick={enter} />}
    />
  );
}

/** Of all inputs, Sanity leaves this one to draw its own label. */
export function DateTimeInput(props: StringInputProps) {
  const { id, path, schemaType, level, presence, validation, focused = false, changed } = props;
  return (
    <FormField
      data-testid={`field-${id}`}
      inputId={id}
      title={schemaType.title}
      description={schemaType.description}
      level={level}
      validation={validation}
      __unstable_presence={presence}
    >
      <ChangeIndicator hasFocus={focused} isChanged={changed} path={path}>
        <ReadInput
          input={props}
          type="datetime"
          value={props.value}
          read={readInstant}
          show={showInstant}
          placeholder="dia/mês/ano hora:minuto"
          renderPicker={(enter) => <Calendar input={props} withTime onPick={enter} />}
        />
      </ChangeIndicator>
    </FormField>
  );
}
