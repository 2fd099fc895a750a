export const API_VERSION = '2025-02-19';
