/** What the Studio and the embedded lake say to each other on the socket that carries a tab's listeners. */

export type ListenCommand =
  { type: 'listen'; id: number; search: string; position?: string } | { type: 'stop'; id: number };

export type ListenEvent = { type: 'welcome' | 'reset' | 'mutation' | 'channelError'; data: object };
