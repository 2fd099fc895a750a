import { action, COMPANY_PATH, define, NAME, to, toContact } from '../../authoring';

export default define({
  _type: 'chat',
  greeting: `Olá! Sou o assistente virtual da ${NAME}. Tenho respostas prontas sobre serviços, preços e formas de contato. O que você procura?`,
  suggestions: [
    'Como funciona um pentest?',
    'Vocês auditam smart contracts?',
    'Qual é o preço de um projeto?',
  ],
  rules: [
    {
      title: 'Pentest',
      keywords: [
        'pentest',
        'teste de penetração',
        'teste de invasão',
        'teste de intrusão',
        'pen test',
        'testes de penetração',
        'testes de invasão',
        'testes de intrusão',
      ],
      reply:
        'No pentest, atacamos com a sua autorização aplicações web, infraestrutura ou aplicativos móveis. O trabalho costuma levar de 2 a 4 semanas e inclui relatório e reteste. Para um orçamento, basta nos dizer quais são os alvos.',
      links: [
        action('Ver as modalidades de pentest', to('/servicos/cybersecurity/pentest-detalhado')),
        action('Pedir um orçamento de pentest', toContact('cybersecurity')),
      ],
    },
    {
      title: 'Blockchain',
      keywords: ['blockchain', 'smart contract', 'contrato inteligente', 'contratos inteligentes'],
      reply:
        'Auditamos smart contracts antes da publicação, rastreamos transações com o Blockchain Analyzer e protegemos dApps e protocolos DeFi no serviço de Web3.',
      links: [
        action('Auditoria de smart contracts', to('/servicos/blockchain/smart-contracts')),
        action('Blockchain Analyzer', to('/servicos/blockchain/blockchain-analyzer')),
        action('Segurança Web3', to('/servicos/blockchain/web3')),
      ],
    },
    {
      title: 'Contato',
      keywords: ['contato', 'falar'],
      reply:
        'Para conversar com uma pessoa da equipe, ligue para {telefone} ou escreva para {email}. A página de contato reúne todos os canais.',
      links: [action('Abrir a página de contato', toContact())],
    },
    {
      title: 'Preços',
      keywords: ['preço', 'custo', 'valor', 'custa', 'orçamento', 'quanto cobra', 'quanto fica'],
      reply:
        'Os preços variam conforme o escopo, por isso cada projeto precisa de um orçamento. Peça o seu pelo telefone {telefone} ou pelo e-mail {email}. Os cursos abertos têm preço publicado.',
      links: [
        action('Pedir um orçamento', toContact()),
        action('Ver os cursos', to('/conteudo/treinamentos')),
      ],
    },
    {
      title: 'A empresa',
      keywords: ['quem', NAME],
      reply: `A ${NAME} é uma empresa brasileira, fundada em 2017 em São Paulo. Trabalhamos com segurança cibernética, blockchain, desenvolvimento, dados e redes para organizações do Brasil e da América Latina.`,
      links: [
        action('Conhecer a empresa', to(`${COMPANY_PATH}/sobre`)),
        action('Conhecer a equipe', to(`${COMPANY_PATH}/equipe`)),
      ],
    },
  ],
  fallback: {
    reply:
      'Não tenho uma resposta pronta para isso. Sei explicar pentest, blockchain, preços e quem somos. Para outros assuntos, veja as nossas soluções ou escreva para {email}.',
    links: [action('Ver as soluções', to('/solucoes')), action('Falar com a equipe', toContact())],
  },
  emergency: {
    // A keyword matches the start of a word, so "invadid" covers every gender and number. "ransonware" is a common slip.
    keywords: [
      'incidente',
      'ransomware',
      'ransonware',
      'invadid',
      'invadiram',
      'invadiu',
      'invadindo',
      'uma invasão',
      'hackead',
      'hackearam',
      'sob ataque',
      'um ataque',
      'sofremos ataque',
      'sofrendo ataque',
      'ataque em andamento',
      'ataque hacker',
      'fomos atacad',
      'fui atacad',
      'foi atacad',
      'sendo atacad',
      'atacando',
      'atacaram',
      'emergência',
      'socorro',
      'vazamento',
      'vazaram',
      'vazou',
      'vazad',
      'sequestra',
      'criptografaram',
      'foram criptografad',
      'arquivos estão criptografados',
      'pedindo resgate',
      'pedido de resgate',
      'infectad',
      'foi comprometid',
      'foram comprometid',
      'roubaram',
      'drenaram',
    ],
    reply:
      'Se há um incidente em andamento, ligue agora para {emergencia}. Ninguém da equipe lê este chat. Tire da rede as máquinas afetadas, sem desligá-las, e não apague arquivos nem registros.',
  },
});
