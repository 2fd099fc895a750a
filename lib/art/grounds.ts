/** The colours of a cover: its ground, its contour lines and its beam. */
export const grounds = {
  night: { fill: '#0a1220', line: '#3d5078', light: '#ffb627' },
  beacon: { fill: '#ffb627', line: '#b87a00', light: '#0a1220' },
  pine: { fill: '#11353a', line: '#3c7477', light: '#ffb627' },
  sand: { fill: '#e9e3d3', line: '#b0a585', light: '#c46f00' },
  dusk: { fill: '#1a2f55', line: '#4b6aa3', light: '#ffb627' },
};

export type Ground = keyof typeof grounds;
