/** What each service's page must hold. `blocks` has, for each group of blocks, how many there are or their titles. */
type Service = {
  path: string;
  subject: string;
  steps?: number;
  blocks?: (number | string[])[];
  button?: string;
  related?: string[];
  mentions?: string[];
};

const blockchain = (name: string) => `/servicos/blockchain/${name}`;
const development = (name: string) => `/servicos/desenvolvimento/${name}`;
const network = (name: string) => `/servicos/routing-switch/${name}`;
const security = (name: string) => `/servicos/cybersecurity/${name}`;

export const showcase = {
  Cybersecurity: ['pentest-detalhado', 'analise-vulnerabilidades', 'consultoria-seguranca'].map(security),
  Blockchain: ['smart-contracts', 'blockchain-analyzer', 'web3'].map(blockchain),
  Desenvolvimento: ['devops', 'data-analytics', 'automacao'].map(development),
  Redes: ['consultoria-redes', 'implantacao'].map(network),
};

export const services: Service[] = [
  { path: blockchain('smart-contracts'), subject: 'blockchain', steps: 7, button: 'Solicitar auditoria' },
  {
    path: blockchain('blockchain-analyzer'),
    subject: 'blockchain',
    steps: 6,
    button: 'Solicitar demonstração',
    blocks: [['forense', 'Monitoramento', 'risco', 'Compliance']],
  },
  {
    path: blockchain('web3'),
    subject: 'blockchain',
    steps: 6,
    button: 'Consultar especialista',
    mentions: ['Web3 Defense'],
    blocks: [
      ['Avaliação abrangente', 'Design', 'proteções', 'Testes', 'Monitoramento', 'incidentes'],
      ['dApps', 'DeFi', 'NFT e GameFi', 'Infraestrutura Web3'],
    ],
  },
  {
    path: development('data-analytics'),
    subject: 'desenvolvimento',
    steps: 7,
    blocks: [['Visualização avançada', 'preditiva e machine learning', 'Big data']],
    related: ['etl', 'data-warehouse', 'automacao'].map(development),
  },
  {
    path: development('etl'),
    subject: 'desenvolvimento',
    steps: 7,
    blocks: [['lote', 'tempo real', 'nuvem']],
    related: ['data-warehouse', 'data-analytics', 'automacao'].map(development),
  },
  {
    path: development('data-warehouse'),
    subject: 'desenvolvimento',
    steps: 10,
    blocks: [3],
    related: ['etl', 'data-analytics', 'business-intelligence'].map(development),
  },
  {
    path: development('automacao'),
    subject: 'desenvolvimento',
    steps: 10,
    blocks: [['BPA', 'RPA', 'workflows']],
    related: ['devops', 'etl', 'consultoria'].map(development),
  },
  {
    path: development('devnet'),
    subject: 'desenvolvimento',
    steps: 7,
    blocks: [['Automação de redes', 'APIs', 'Rede como código']],
    related: [development('devops'), development('devsecops'), network('consultoria-redes')],
  },
  {
    path: development('devsecops'),
    subject: 'desenvolvimento',
    steps: 7,
    blocks: [['como código', 'automatizada', 'segredos']],
    related: [development('devops'), security('analise-vulnerabilidades'), security('consultoria-seguranca')],
  },
  {
    path: development('devops'),
    subject: 'desenvolvimento',
    steps: 7,
    blocks: [['CI/CD', 'Infraestrutura como código', 'Observabilidade']],
    related: ['devsecops', 'automacao', 'consultoria'].map(development),
  },
  {
    path: development('consultoria'),
    subject: 'desenvolvimento',
    steps: 7,
    blocks: [['processos', 'Arquitetura', 'Mentoria']],
    related: ['devops', 'devsecops', 'automacao'].map(development),
  },
  {
    path: network('consultoria-redes'),
    subject: 'redes',
    steps: 8,
    blocks: [3],
    mentions: ['(11) 0000-0000'],
    related: [network('implantacao'), development('devnet'), security('analise-vulnerabilidades')],
  },
  {
    path: network('implantacao'),
    subject: 'redes',
    steps: 8,
    blocks: [['LAN e WAN', 'wireless', 'Segurança de rede', 'SD-WAN']],
    related: [network('consultoria-redes'), development('devnet'), security('analise-vulnerabilidades')],
  },
  {
    path: security('analise-vulnerabilidades'),
    subject: 'cybersecurity',
    steps: 4,
    button: 'Solicitar análise de vulnerabilidades',
    blocks: [['Infraestrutura', 'Aplicações web', 'Conformidade', 'Código']],
  },
  {
    path: security('pentest-detalhado'),
    subject: 'cybersecurity',
    steps: 7,
    mentions: ['OWASP', 'PTES', 'NIST'],
    blocks: [['rede', 'Aplicações web', 'Mobile e IoT', 'Engenharia social', 'nuvem', 'Red team']],
  },
  {
    path: security('consultoria-seguranca'),
    subject: 'cybersecurity',
    steps: 6,
    mentions: ['PCI DSS', 'LGPD', 'ISO 27001', 'GDPR'],
    blocks: [['riscos', 'governança', 'Arquitetura', 'dados', 'nuvem', 'Maturidade']],
  },
  {
    path: '/servicos/pentest',
    subject: 'cybersecurity',
    steps: 4,
    button: 'Solicitar um orçamento',
    mentions: ['Solicitar um pentest', 'O que é um pentest'],
    blocks: [
      ['Aplicações web', 'Infraestrutura', 'móveis', 'Red team'],
      ['Planejamento', 'exploração', 'relatório', 'reteste'],
    ],
  },
  {
    path: '/servicos/consultoria',
    subject: 'cybersecurity',
    steps: 4,
    blocks: [
      ['riscos', 'Arquitetura segura', 'Conformidade'],
      ['Diagnóstico', 'Planejamento', 'Implementação', 'Avaliação contínua'],
    ],
  },
  {
    path: '/servicos/treinamentos',
    subject: 'cybersecurity',
    mentions: ['Presencial', 'Online'],
    blocks: [['Conscientização', 'Especialização técnica', 'Desenvolvimento seguro'], 4],
  },
];
