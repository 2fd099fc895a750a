import { loadCompany, PUBLIC } from '~/content/load.server';
import { textFile } from '~/features/seo/text-file';
import { refusal } from '~/security/refusals.server';
import { writeSecurityTxt } from '~/security/security-txt';
import { getSettings } from '~/settings.server';

async function companyContact() {
  const { email } = await loadCompany(PUBLIC);
  // Encoded, so that no text of an editor's can start a line of its own.
  return email && `mailto:${encodeURI(email.trim())}`;
}

export async function loader() {
  const { siteUrl, security } = getSettings();
  const contact = security.contact ?? (await companyContact());
  if (!contact) return refusal(404, 'Nenhum contato de segurança foi definido.');
  return textFile(writeSecurityTxt({ ...security, contact, siteUrl }, new Date()), 'text/plain');
}
