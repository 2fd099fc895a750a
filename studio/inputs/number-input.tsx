import { Box, Text } from '@sanity/ui';
import type { NumberInputProps } from 'sanity';
import { readNumber, showNumber } from './numbers';
import { ReadInput } from './read-input';

const REAIS = (
  <Box padding={3}>
    <Text muted>R$</Text>
  </Box>
);

export function NumberInput(props: NumberInputProps) {
  const isPrice = props.path.at(-1) === 'price';
  return (
    <ReadInput
      input={props}
      type="number"
      value={props.value}
      read={readNumber}
      show={(number) => showNumber(number, isPrice ? 2 : 0)}
      inputMode="decimal"
      prefix={isPrice ? REAIS : undefined}
    />
  );
}
