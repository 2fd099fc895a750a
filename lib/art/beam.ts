/** Angles are in degrees, clockwise from the right. */
export type Beam = { direction: number; spread: number; reach: number };

/** The outline of a beam of light that leaves the origin. */
export function beamPath({ direction, spread, reach }: Beam): string {
  const edge = (degrees: number) =>
    [Math.cos, Math.sin].map((axis) => Math.round(reach * axis((degrees * Math.PI) / 180))).join(' ');
  return `M0 0L${edge(direction - spread / 2)}A${reach} ${reach} 0 0 1 ${edge(direction + spread / 2)}Z`;
}
