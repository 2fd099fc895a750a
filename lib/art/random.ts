/** Numbers from 0 to 1 that depend only on `seed`, so the server and the browser draw the same picture. */
export function seededRandom(seed: string): () => number {
  let state = 2166136261;
  for (const character of seed) state = Math.imul(state ^ character.charCodeAt(0), 16777619);

  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function pick<Option>(options: readonly [Option, ...Option[]], random: () => number): Option {
  return options[Math.floor(random() * options.length)] ?? options[0];
}
