import { atBothSizes } from '../support/sizes';
import { box, elapse, parkMouse, stopClock, watchRequests } from '../support/visitor';

const BRIEF = { Nome: 'Zé', 'E-mail': 'ti@empresa.example', Assunto: 'redes', Mensagem: 'Olá' };
const FULL = {
  Nome: 'Conceição',
  'E-mail': 'TI@EMPRESA.EXAMPLE ',
  Telefone: '(11) 91234-5678',
  Empresa: 'Açaí',
  Setor: 'varejo',
  Assunto: 'redes',
  Mensagem: 'Wi-Fi da loja',
};
const ERRORS = {
  Nome: 'Nome deve ter pelo menos 2 caracteres.',
  'E-mail': 'E-mail inválido.',
  Telefone: 'Telefone deve ter pelo menos 10 dígitos.',
  Empresa: 'Empresa deve ter pelo menos 2 caracteres.',
  Setor: 'Selecione um setor.',
  Assunto: 'Selecione um assunto.',
  Mensagem: 'Mensagem deve ter pelo menos 10 caracteres.',
};

const form = () => cy.byRole('form', 'Formulário de contato');
const field = (label: string) => form().byRole('field', label);
const button = (name = 'Enviar Mensagem') => form().byRole('button', name);
const toasts = () => cy.get('[aria-label^=Notificações][aria-live=polite] li');
const invalid = () => form().find('[aria-invalid=true]');
const expectCleared = () =>
  form()
    .byRole('field')
    .should((fields) => expect(fields.toArray().filter(({ value }) => value)).to.have.length(0));

function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    if (['Setor', 'Assunto'].includes(label)) field(label).select(value);
    else field(label).type(`{selectAll}${value}`, { delay: 0 });
  }
}

function expectError(label: string, message: string) {
  field(label)
    .should('have.attr', 'aria-invalid', 'true')
    .should(([control]) => {
      const note = control.ownerDocument.getElementById(control.getAttribute('aria-describedby'));
      expect([note.textContent, note.ariaLive]).to.deep.equal([message, 'polite']);
    });
}

function finishSending() {
  button('Enviando...').should('be.disabled');
  cy.get('[aria-label^=Notificações]').should('exist');
  elapse(999);
  button('Enviando...').should('be.disabled');
  elapse(1);
}

beforeEach(() => {
  parkMouse();
  stopClock();
});

atBothSizes("The home page's form", () => {
  beforeEach(() => cy.visit('/'));

  it('puts each error by its field, focuses the first, and keeps what was typed', () => {
    button().activate();
    for (const [label, message] of Object.entries(ERRORS)) expectError(label, message);
    field('Nome').should('have.focus');
    form()
      .contains('label', 'Nome')
      .should(box(({ top }) => expect(top, 'clear of the header').to.be.at.least(64)));

    fill({ ...FULL, Telefone: '(11) 1234-567' });
    invalid().should('have.length', 1);
    button().activate();
    field('Telefone').should('have.focus').and('have.value', '(11) 1234-567');
    field('Mensagem').should('have.value', FULL.Mensagem);

    fill({ Telefone: '+55 11 91234 5678' });
    invalid().should('not.exist');
    cy.realPress('Enter');
    button('Enviando...').should('be.disabled');
  });

  it('sends once on a double click, turns green for 2 s and clears, with no request', () => {
    const expectNoRequest = watchRequests();
    field('Nome').should('have.attr', 'autocomplete', 'name');
    field('E-mail').should('have.attr', 'autocomplete', 'email').and('have.attr', 'type', 'email');
    field('Telefone').should('have.attr', 'autocomplete', 'tel').and('have.attr', 'type', 'tel');
    field('Empresa').should('have.attr', 'autocomplete', 'organization');
    fill(FULL);
    button().realClick({ clickCount: 2 });
    parkMouse();
    finishSending();
    toasts().should('have.length', 1).and('have.text', 'Mensagem enviada!Entraremos em contato em breve.');

    elapse(1999);
    button('Mensagem Enviada').should('have.css', 'background-color', 'rgb(21, 112, 61)');
    field('Nome').should('have.value', FULL.Nome);
    elapse(1);
    button().should('be.enabled').and('have.focus');
    expectCleared();
    cy.location('search').should('equal', '');
    expectNoRequest();
  });
});

atBothSizes("The contact page's form", () => {
  it('requires four fields, asks for no phone, and clears after 1 s, with no request', () => {
    cy.visit('/contato');
    const expectNoRequest = watchRequests();
    field('Telefone').should('not.exist');
    button().activate();
    invalid().should('have.length', 4);
    field('Empresa (opcional)').should('have.attr', 'aria-invalid', 'false');
    field('Setor (opcional)').should('have.attr', 'aria-invalid', 'false');

    fill(BRIEF);
    button().activate();
    parkMouse();
    finishSending();
    button().should('be.enabled');
    expectCleared();
    expectNoRequest();

    cy.byRole('button', 'Conversar com o assistente virtual').then(([chat]) =>
      toasts().should(
        box(({ right, bottom }) => {
          const corner = chat.getBoundingClientRect();
          expect(right).to.be.closeTo(corner.right, 1);
          expect(corner.top - bottom, 'gap above the chat button').to.be.within(4, 32);
        }),
      ),
    );
    elapse(3999);
    toasts().should('be.visible');
    elapse(1);
    toasts().should('not.exist');
  });

  it('shows at most three toasts', { scrollBehavior: 'top' }, () => {
    cy.visit('/contato');
    for (const shown of [1, 2, 3, 3]) {
      fill(BRIEF);
      field('Nome').type('{enter}');
      finishSending();
      toasts().should('have.length', shown);
    }
  });

  it("is filled from a link's query, and ignores a subject that it does not offer", () => {
    cy.visit('/contato', { qs: { assunto: 'blockchain', mensagem: 'Auditoria <b>já</b> & reteste' } });
    field('Assunto').should('have.value', 'blockchain');
    field('Mensagem').should('have.value', 'Auditoria <b>já</b> & reteste');
    cy.visit('/contato?assunto=astrologia');
    expectCleared();
  });

  it('keeps what was typed during a look at another page, whose call to action chooses the subject', () => {
    cy.visit('/contato');
    fill({ Nome: 'Zé', Mensagem: 'Rascunho' });
    cy.byRole('contentinfo').byRole('link', 'Teste de Penetração').activate();
    cy.byRole('link', 'Solicitar um pentest').activate();
    field('Assunto').should('have.value', 'cybersecurity');
    field('Nome').should('have.value', 'Zé');
    field('Mensagem').should('have.value', 'Rascunho');
  });

  it('stands beside the emergency phone, which the footer also shows', () => {
    cy.visit('/contato');
    for (const landmark of ['main', 'contentinfo'])
      cy.byRole(landmark)
        .contains('p', 'Sob ataque agora?')
        .byRole('link', '(11) 0000-0001')
        .should('be.visible')
        .and('have.attr', 'href', 'tel:+551100000001');
  });
});
