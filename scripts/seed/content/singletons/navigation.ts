import { action, COMPANY_PATH, define, NAME, to, toCompany, toContact } from '../../authoring';

export default define({
  _type: 'navigation',
  menu: [
    {
      title: 'Plataforma',
      children: [
        {
          title: 'ReconDark',
          description: 'Sua exposição em fontes abertas e na dark web',
          link: to('/plataforma/recondark'),
        },
        {
          title: 'VulnScan360',
          description: 'Varredura contínua de vulnerabilidades',
          link: to('/plataforma/vulnscan360'),
        },
        {
          title: 'Autoavaliação de Maturidade',
          description: 'Meça o estágio da sua segurança',
          link: toCompany('maturityPlatform'),
        },
        {
          title: 'Portal de Apoio a Vendas',
          description: 'Materiais e propostas para parceiros',
          link: toCompany('salesPortal'),
        },
      ],
    },
    {
      title: 'Serviços',
      megaMenu: true,
      groups: [
        {
          title: 'Cybersecurity',
          links: [
            action('Pentest', to('/servicos/cybersecurity/pentest-detalhado')),
            action('Análise de Vulnerabilidades', to('/servicos/cybersecurity/analise-vulnerabilidades')),
            action('Consultoria em Segurança', to('/servicos/cybersecurity/consultoria-seguranca')),
          ],
        },
        {
          title: 'Blockchain',
          links: [
            action('Smart Contracts', to('/servicos/blockchain/smart-contracts')),
            action('Blockchain Analyzer', to('/servicos/blockchain/blockchain-analyzer')),
            action('Web3', to('/servicos/blockchain/web3')),
          ],
        },
        {
          title: 'Routing e Switching',
          links: [
            action('Consultoria em Redes', to('/servicos/routing-switch/consultoria-redes')),
            action('Implantação', to('/servicos/routing-switch/implantacao')),
          ],
        },
        {
          title: 'Desenvolvimento',
          links: [
            action('Data Analytics', to('/servicos/desenvolvimento/data-analytics')),
            action('ETL', to('/servicos/desenvolvimento/etl')),
            action('Data Warehouse', to('/servicos/desenvolvimento/data-warehouse')),
            action('Automação', to('/servicos/desenvolvimento/automacao')),
            action('DevNet', to('/servicos/desenvolvimento/devnet')),
            action('DevSecOps', to('/servicos/desenvolvimento/devsecops')),
            action('DevOps', to('/servicos/desenvolvimento/devops')),
            action('Consultoria em Desenvolvimento', to('/servicos/desenvolvimento/consultoria')),
          ],
        },
      ],
    },
    {
      title: 'Conteúdo',
      children: [
        { title: 'Blog', link: to('/conteudo/blog') },
        { title: 'Relatórios', link: to('/conteudo/relatorios') },
        { title: 'Guias e Tutoriais', link: to('/conteudo/guias-tutoriais') },
        { title: 'Treinamentos', link: to('/conteudo/treinamentos') },
      ],
    },
    {
      title: NAME,
      children: [
        { title: 'Sobre', link: to(`${COMPANY_PATH}/sobre`) },
        { title: 'Equipe', link: to(`${COMPANY_PATH}/equipe`) },
        { title: 'Carreiras', link: to(`${COMPANY_PATH}/carreiras`) },
        { title: 'Parceiros', link: to(`${COMPANY_PATH}/parceiros`) },
        { title: 'Notícias', link: to(`${COMPANY_PATH}/noticias`) },
        { title: 'Nossa Loja', link: toCompany('shop') },
      ],
    },
  ],
  contactAction: action('Fale Conosco', toContact()),
  footer: [
    {
      title: 'Links Rápidos',
      links: [
        action('Início', to('/')),
        action('Soluções', to('/solucoes')),
        action('Produtos', to('/produtos')),
        action('Blog', to('/conteudo/blog')),
        action('Relatórios', to('/conteudo/relatorios')),
        action('Guias e Tutoriais', to('/conteudo/guias-tutoriais')),
        action('Treinamentos', to('/conteudo/treinamentos')),
        action('Contato', toContact()),
      ],
    },
    {
      title: 'Serviços',
      links: [
        action('Teste de Penetração', to('/servicos/pentest')),
        action('Consultoria Estratégica', to('/servicos/consultoria')),
        action('Treinamentos em Segurança', to('/servicos/treinamentos')),
        action('Análise de Vulnerabilidades', to('/plataforma/analise-vulnerabilidades')),
        action('ReconDark', to('/plataforma/recondark')),
        action('VulnScan360', to('/plataforma/vulnscan360')),
      ],
    },
    {
      title: NAME,
      links: [
        action('Sobre', to(`${COMPANY_PATH}/sobre`)),
        action('Nossa Trajetória', to(`${COMPANY_PATH}/sobre-nos`)),
        action('Equipe', to(`${COMPANY_PATH}/equipe`)),
        action('Carreiras', to(`${COMPANY_PATH}/carreiras`)),
        action('Parceiros', to(`${COMPANY_PATH}/parceiros`)),
        action('Notícias', to(`${COMPANY_PATH}/noticias`)),
        action('Conheça a Loja', to(`${COMPANY_PATH}/nossa-loja`)),
      ],
    },
  ],
  legal: [
    action('Política de Privacidade', to('/politica-privacidade')),
    action('Termos de Serviço', to('/termos-servico')),
  ],
});
