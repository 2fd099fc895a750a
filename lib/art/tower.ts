/** The legs of the logo's watchtower, in a box of 32 units. Pages, share images and PDFs draw it. */
export const LOGO_TOWER = 'M7 26 16 13l9 13M11 21h10';
