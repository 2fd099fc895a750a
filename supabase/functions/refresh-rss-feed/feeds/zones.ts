const MINUTE_MS = 60_000;

/** Hours from UTC. Where an abbreviation has several meanings, Brazil's wins, then RFC 822's. */
const ZONES_BY_OFFSET: [number, string][] = [
  [0, 'z ut utc gmt wet'],
  [-2, 'brst fnt'],
  [-3, 'brt amst art'],
  [-4, 'amt edt'],
  [-5, 'act est cdt'],
  [-6, 'cst mdt'],
  [-7, 'mst pdt'],
  [-8, 'pst'],
  [1, 'cet bst west'],
  [2, 'cest eet'],
  [3, 'eest msk'],
  [9, 'jst kst'],
  [10, 'aest'],
  [11, 'aedt'],
];
const NAMED_ZONES = new Map(
  ZONES_BY_OFFSET.flatMap(([hours, names]) => names.split(' ').map((name) => [name, hours * 60] as const)),
);

const homeZone = new Intl.DateTimeFormat('en', { timeZone: 'America/Sao_Paulo', timeZoneName: 'longOffset' });

function numericOffset(text: string): number | undefined {
  const [, sign, hours, minutes = '0'] =
    /^(?:gmt|utc?)? ?([+-])(\d\d?):?([0-5]\d)?(?![\d])/i.exec(text) ?? [];
  if (!sign || Number(hours) > 14) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function fromHomeZone(wallClock: number): number {
  const offsetAt = (instant: number) => numericOffset(homeZone.format(instant).split(' ').at(-1) ?? '') ?? 0;
  // Twice, because the first guess may fall on the other side of a change to summer time.
  return wallClock - offsetAt(wallClock - offsetAt(wallClock) * MINUTE_MS) * MINUTE_MS;
}

/** The instant at which a clock in `zone` (lower case, maybe empty) read `wallClock`. Null for an unknown zone. */
export function instantIn(zone: string, wallClock: number): number | null {
  if (zone === '' || (/brasilia|sao.paulo/.test(zone) && numericOffset(zone) === undefined))
    return fromHomeZone(wallClock);
  const offset = numericOffset(zone) ?? NAMED_ZONES.get(/^[a-z]+(?![\w+-])/.exec(zone)?.[0] ?? '');
  return offset === undefined ? null : wallClock - offset * MINUTE_MS;
}
