import { ChevronDownIcon, ChevronUpIcon, SearchIcon } from '@sanity/icons';
import { Button, Card, Flex, Stack, Text, TextInput } from '@sanity/ui';
import { useState } from 'react';
import { set, type StringInputProps, unset } from 'sanity';
import styled from 'styled-components';
import { fold } from '../../lib/slugify';
import { type IconName, icons } from '../../lib/vocabularies/icons';
import { iconDrawings } from './icon-drawings';

const isIconName = (name: string): name is IconName => Object.hasOwn(icons, name);
const names = Object.keys(icons)
  .filter(isIconName)
  .sort((a, b) => icons[a].localeCompare(icons[b], 'pt-BR'));

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
  align-items: start;
  gap: 2px;
`;

function Icon({ name }: { name: IconName }) {
  const Drawing = iconDrawings[name];
  return <Drawing aria-hidden strokeWidth={1.6} />;
}

export function IconInput({ value = '', readOnly, onChange, elementProps }: StringInputProps) {
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const { id, ref, onFocus, onBlur } = elementProps;
  const chosen = isIconName(value) ? value : undefined;
  const found = names.filter((name) => fold(`${icons[name]} ${name}`).includes(fold(search.trim())));

  function choose(name?: IconName) {
    onChange(name ? set(name) : unset());
    setOpen(false);
    setSearch('');
    document.getElementById(id)?.focus();
  }

  return (
    <Stack space={2}>
      <Flex gap={2}>
        <Button
          {...{ id, ref, onFocus, onBlur }}
          mode="ghost"
          padding={2}
          disabled={readOnly}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Flex as="span" align="center" gap={3} paddingX={1} style={{ height: 24 }}>
            {chosen && <Icon name={chosen} />}
            <Text size={1} weight="medium">
              {chosen ? icons[chosen] : 'Escolher um ícone'}
            </Text>
            <Text size={1}>{open ? <ChevronUpIcon /> : <ChevronDownIcon />}</Text>
          </Flex>
        </Button>
        {value && (
          <Button mode="bleed" fontSize={1} text="Sem ícone" disabled={readOnly} onClick={() => choose()} />
        )}
      </Flex>
      {open && !readOnly && (
        <Card border padding={2} radius={2}>
          <Stack space={2}>
            <TextInput
              icon={SearchIcon}
              fontSize={1}
              aria-label="Buscar ícone"
              placeholder="Buscar ícone"
              maxLength={40}
              value={search}
              onChange={(event) => setSearch(event.currentTarget.value)}
            />
            <Choices role="group" aria-label="Ícones">
              {found.map((name) => (
                <Button
                  key={name}
                  mode="bleed"
                  padding={2}
                  selected={name === chosen}
                  aria-pressed={name === chosen}
                  onClick={() => choose(name)}
                >
                  <Flex as="span" direction="column" align="center" gap={2} paddingY={1}>
                    <Icon name={name} />
                    <Text size={0} align="center" style={{ whiteSpace: 'normal' }}>
                      {icons[name]}
                    </Text>
                  </Flex>
                </Button>
              ))}
            </Choices>
            {found.length === 0 && (
              <Card padding={3}>
                <Text size={1} muted>
                  Nenhum ícone com esse nome.
                </Text>
              </Card>
            )}
          </Stack>
        </Card>
      )}
    </Stack>
  );
}
