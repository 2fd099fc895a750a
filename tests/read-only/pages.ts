import { COMPANY_PATH } from '../../lib/paths';

/** What each page that is no service must hold. `links` maps a button's text to how its destination starts. */
type Page = {
  path: string;
  heading?: string;
  mentions?: string[];
  links?: Record<string, string>;
  buttons?: string[];
  placeholders?: string[];
  blocks?: (number | string[])[];
};

export const pages: Page[] = [
  {
    path: '/',
    heading: 'Segurança cibernética para o mundo conectado',
    mentions: ['Nossos Serviços', 'Comprometidos com a Segurança Digital', 'Nossa Visão'],
    links: {
      'Conheça nossos produtos': '/solucoes',
      'Fale com um especialista': '/contato',
      'Ver todas as soluções': '/solucoes',
      'Saiba mais': '/servicos/',
    },
    blocks: [
      ['Proteção Total', 'Análise Blockchain', 'Equipe Especializada', 'Inteligência de Dados'],
      ['Proteção Total', 'Inovação Constante', 'Expertise Técnica', 'Resultados Mensuráveis'],
      ['Segurança Proativa', 'Parceria Estratégica', 'Educação Contínua', 'Evolução Tecnológica'],
      ['Especialistas', 'Clientes', 'Projetos', 'Soluções'],
    ],
  },
  {
    path: '/solucoes',
    heading: 'Nossas Soluções em Segurança Cibernética',
    links: { 'Fale com um especialista': '/contato', 'Acessar plataforma': 'https://' },
    blocks: [['Maturidade', 'Vendas', 'ReconDark', 'VulnScan360'], 5],
  },
  { path: '/produtos', heading: 'Nossos Produtos' },
  { path: '/contato', heading: 'Fale Conosco', mentions: ['contato@', '(11) 0000-0000', 'São Paulo'] },
  { path: '/plataforma/recondark', mentions: ['ReconDark'] },
  { path: '/plataforma/vulnscan360', mentions: ['VulnScan360'] },
  {
    path: '/conteudo/blog',
    placeholders: ['Pesquisar artigos...'],
    links: { Newsletter: '/conteudo/blog#newsletter', 'Ler mais': '/conteudo/blog/' },
    blocks: [5],
    mentions: [
      'Todos',
      'Segurança',
      'DevSecOps',
      'Redes',
      'Blockchain',
      'Ameaças',
      'Desenvolvimento',
      'Anterior',
      'Próxima',
    ],
  },
  {
    path: '/conteudo/relatorios',
    placeholders: ['Pesquisar relatórios...', 'Seu melhor email'],
    buttons: ['Inscrever-se'],
    links: { Download: '/media/' },
    blocks: [6],
    mentions: [
      'Todos',
      'Análise de Ameaças',
      'Conformidade',
      'IoT',
      'Cloud',
      'Desenvolvimento Seguro',
      'Resposta a Incidentes',
    ],
  },
  {
    path: '/conteudo/guias-tutoriais',
    links: { Acessar: '/conteudo/guias-tutoriais/', 'Acessar Série Completa': '/conteudo/guias-tutoriais/' },
    blocks: [8],
    mentions: [
      'Série Exclusiva: DevSecOps na Prática',
      'Todos',
      'Guias',
      'Vídeos',
      'Iniciante',
      'Intermediário',
      'Avançado',
      'Guia Técnico',
      'Tutorial em Vídeo',
      'Série de Artigos',
    ],
  },
  {
    path: '/conteudo/treinamentos',
    blocks: [4, 3],
    links: {
      Detalhes: '/conteudo/treinamentos/',
      'Inscrever-se': '/contato?',
      'Ver Calendário Completo': '/conteudo/treinamentos/calendario',
      'Solicitar Proposta In-Company': '/contato?',
      'Agendar Consultoria Gratuita': '/contato?',
    },
    mentions: [
      'Todos',
      'Pentest',
      'Desenvolvimento Seguro',
      'Cloud Security',
      'Presencial / Online',
      'Online ao vivo',
      'R$ 3.900',
      'R$ 2.800',
      'R$ 3.200',
      'R$ 2.900',
    ],
  },
  {
    path: `${COMPANY_PATH}/sobre`,
    mentions: ['2017'],
    links: { 'Entre em contato': '/contato', 'Conheça nossa equipe': `${COMPANY_PATH}/equipe` },
    blocks: [['Excelência Técnica', 'Transparência', 'Inovação', 'Integridade'], 3],
  },
  {
    path: `${COMPANY_PATH}/sobre-nos`,
    mentions: ['2017', '2025', '8+', '200+', '750+', '50+'],
    blocks: [['Missão', 'Visão'], 3, 8],
  },
  { path: `${COMPANY_PATH}/equipe`, links: { 'Ver Oportunidades': `${COMPANY_PATH}/carreiras` } },
  { path: `${COMPANY_PATH}/carreiras`, links: { 'Enviar currículo': 'mailto:' } },
  { path: `${COMPANY_PATH}/parceiros`, links: { 'Saiba mais sobre parcerias': '/contato?' } },
  { path: `${COMPANY_PATH}/noticias`, heading: 'Cyber & News', buttons: ['Atualizar Feed', 'Inscrever'] },
  {
    path: `${COMPANY_PATH}/nossa-loja`,
    mentions: ['R$ 99,90', '(11) 0000-0000'],
    links: { 'Ver na loja': 'https://' },
    blocks: [['Vestuário', 'Gadgets', 'Livros', 'Kits'], 6],
  },
  {
    path: '/politica-privacidade',
    heading: 'Política de Privacidade',
    mentions: ['18 de maio de 2025', 'LGPD'],
  },
  { path: '/termos-servico', heading: 'Termos de Serviço', mentions: ['18 de maio de 2025'] },
];
