export const sectors = {
  financeiro: 'Financeiro',
  saude: 'Saúde',
  tecnologia: 'Tecnologia',
  educacao: 'Educação',
  varejo: 'Varejo',
  outro: 'Outro',
};

export const subjects = {
  cybersecurity: 'Cybersecurity',
  blockchain: 'Blockchain',
  desenvolvimento: 'Desenvolvimento',
  redes: 'Redes',
  outro: 'Outro',
};

export type Subject = keyof typeof subjects;

/** The company's other sites. Their addresses live in the settings document, so a link only names one. */
export const companySites = {
  shop: 'Loja',
  maturityPlatform: 'Plataforma de autoavaliação de maturidade',
  salesPortal: 'Portal de apoio a vendas',
  osintPlatform: 'Plataforma de OSINT',
  scannerPlatform: 'Scanner de vulnerabilidades',
};

export const companyDestinations = { email: 'E-mail', phone: 'Telefone', ...companySites };

export const socialNetworks = {
  linkedin: 'LinkedIn',
  instagram: 'Instagram',
  youtube: 'YouTube',
  x: 'X',
};

/** Written between braces in any text, each is replaced by the matching value from the settings document. */
export const placeholders = [
  'empresa',
  'email',
  'telefone',
  'emergencia',
  'endereco',
  'cnpj',
  'encarregado',
] as const;

export type Placeholder = (typeof placeholders)[number];
