import { lakeFiles } from '../../../../lib/data-layout.server';
import { Access, type LakeToken } from '../http/access';
import { Accounts } from './accounts';
import { Editors } from './editors';
import { Sessions } from './sessions';

export type Login = {
  access: Access;
  accounts: Accounts;
  editors: Editors;
  sessions: Sessions;
  siteUrl?: string;
};

export async function openLogin(directory: string, tokens: LakeToken[], siteUrl?: string): Promise<Login> {
  const accounts = await Accounts.open(lakeFiles(directory).editors);
  const sessions = new Sessions(accounts, siteUrl?.startsWith('https:') ?? false);
  return {
    access: new Access(tokens, sessions, siteUrl),
    accounts,
    editors: new Editors(accounts),
    sessions,
    siteUrl,
  };
}
