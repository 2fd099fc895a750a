import { NEWS_PATH } from '../../lib/paths';
import { atBothSizes } from '../support/sizes';
import { elapse, parkMouse, stopClock, watchRequests } from '../support/visitor';

const FLAW = { category: 'cyber', title: 'Falha em roteadores', date: '2025-03-12T02:30:00Z' };
const COURSE = { category: 'company', title: 'Nova turma de pentest', date: '2025-03-10T15:00:00Z' };
const LEAK = { category: 'cyber', title: 'Vazamento de senhas', date: '2025-03-08T15:00:00Z' };
const PATCH = { category: 'cyber', title: 'Correção disponível', date: '2025-03-14T15:00:00Z' };

const LOAD_FAILED = [
  'Erro ao carregar notícias',
  'Não foi possível carregar as notícias. Tentando atualizar o feed...',
];
const REFRESH_FAILED = [
  'Erro ao atualizar feed',
  'Não foi possível atualizar o feed de notícias. Verifique sua conexão.',
];
const LONG_AFTER_MS = 60_000;

const arrange = (arrangement) => cy.request('POST', Cypress.env('newsControlUrl'), arrangement);
const panel = () => cy.byRole('tabpanel');
const topButton = () => cy.byRole('button', 'Atualizar Feed');
const bottomButton = () => cy.byRole('button', 'Buscar novas notícias');
const expectIdle = () => topButton().should('have.attr', 'aria-disabled', 'false');
const expectLoading = () => panel().should('contain', 'Carregando notícias...');

function expectCards(...stories) {
  panel().should((found) => {
    const titles = [...found[0].querySelectorAll('li h2 a')].map((link) => link.firstChild.textContent);
    expect(titles).to.deep.equal(stories.map(({ title }) => title));
  });
}

function expectToast([title, text], type) {
  cy.get('[aria-label^=Notificações]').should((region) => {
    expect(region.find(`li[data-type=${type}]`).text())
      .to.contain(title)
      .and.contain(text);
  });
}

let calls;

/** Counted inside the page, where a request shows the moment it is made. */
function visit(path = NEWS_PATH) {
  calls = [];
  cy.visit(path, {
    onBeforeLoad(win) {
      const original = win.fetch;
      win.fetch = (url, init) => {
        if (new URL(url).pathname === NEWS_PATH) calls.push(init.method === 'POST' ? 'refresh' : 'load');
        return original(url, init);
      };
    },
  });
}

/** By the header, which no toast covers. */
function leave() {
  cy.byRole('banner').find('a[href="/"]:visible').activate();
  cy.get('h1').should('not.contain', 'Cyber & News');
}

const expectCalls = (...expected) => cy.then(() => expect(calls, 'calls').to.deep.equal(expected));

function expectCallAfter(ms, call) {
  cy.then(() => {
    const before = [...calls];
    elapse(ms - 1);
    expectCalls(...before);
    elapse(1);
    expectCalls(...before, call);
  });
}

function expectNoMoreCalls() {
  cy.then(() => {
    const before = [...calls];
    elapse(LONG_AFTER_MS);
    expectCalls(...before);
  });
}

beforeEach(() => {
  arrange({ reset: true });
  parkMouse();
  stopClock();
});

atBothSizes('The first visit to the news', () => {
  it('refreshes the empty list by itself, and shows the news 2 s later', () => {
    arrange({ published: [LEAK, FLAW, COURSE] });
    visit();
    expectLoading().find('svg').should('have.css', 'animation-name', 'spin');
    topButton().should('have.attr', 'aria-disabled', 'true');
    expectToast(['Feed atualizado', '3 '], 'success');
    expectCalls('refresh');
    expectCallAfter(2000, 'load');

    expectCards(FLAW, COURSE, LEAK);
    expectIdle();
    panel()
      .find('li:first')
      .should('contain', 'Boletim cyber')
      .and('contain', 'Cibersegurança')
      .and('contain', 'Resumo da notícia.')
      .within(() => {
        cy.get('time').should('have.text', '11 de março de 2025');
        cy.get('time').should(([time]) => expect(Date.parse(time.dateTime)).to.equal(Date.parse(FLAW.date)));
        cy.byRole('link', `${FLAW.title} (abre em nova aba)`)
          .should('have.attr', 'target', '_blank')
          .and('have.attr', 'rel', 'noopener noreferrer');
      });
    expectNoMoreCalls();
  });

  it('refreshes only once when the feeds have nothing, and then says so', () => {
    visit();
    expectLoading();
    expectCallAfter(2000, 'load');
    panel().should('contain', 'Nenhuma notícia encontrada').and('contain', 'Clique em "Atualizar Feed"');
    bottomButton().should('not.exist');
    cy.byRole('tab', 'Empresa').activate();
    panel().byRole('link', 'Ler os artigos do blog').should('have.attr', 'href', '/conteudo/blog');
    elapse(LONG_AFTER_MS);
    expectCalls('refresh', 'load');
  });
});

atBothSizes('A list of news', () => {
  beforeEach(() => arrange({ stored: [FLAW, COURSE, LEAK], published: [PATCH] }));

  it('is filtered by its tabs with no request, and the address keeps the tab', () => {
    visit();
    cy.byRole('tab', 'Todas').should('have.attr', 'aria-selected', 'true');
    const expectNoRequest = watchRequests();
    cy.byRole('tab', 'Cibersegurança').activate();
    expectCards(FLAW, LEAK);
    cy.byRole('tab', 'Empresa').activate();
    expectCards(COURSE);
    cy.go('back');
    expectCards(FLAW, LEAK);
    elapse(LONG_AFTER_MS);
    expectNoRequest();

    cy.location('search').should('equal', '?aba=cyber');
    cy.reload();
    expectCards(FLAW, LEAK);
  });

  for (const [place, button] of Object.entries({ top: topButton, bottom: bottomButton }))
    it(`loads again 2 s after the ${place} button, however often that is pressed`, () => {
      visit();
      button().activate();
      expectLoading();
      button().activate();
      expectToast(['Feed atualizado', '1 '], 'success');
      expectCards(FLAW, COURSE, LEAK);
      expectCallAfter(2000, 'load');
      expectCards(PATCH, FLAW, COURSE, LEAK);
      expectCalls('refresh', 'load');
    });

  it('spins while the feeds are read, and has its own words when the server sends none', () => {
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    cy.intercept({ method: 'POST', pathname: NEWS_PATH }, (request) =>
      held.then(() => request.reply({ body: { ok: true, message: null } })),
    );
    visit();
    topButton().activate();
    panel().should('contain', 'Consultando as fontes...');
    topButton().find('svg').should('have.css', 'animation-name', 'spin');
    cy.byRole('tab', 'Empresa').activate();
    cy.then(() => answer());
    expectLoading();
    expectToast(['Feed atualizado', 'As notícias foram atualizadas com sucesso!'], 'success');
    expectCards(COURSE);
  });

  it('says when the feeds fail, and recovers when they are back', () => {
    arrange({ failing: { feeds: true } });
    visit();
    topButton().activate();
    expectToast(REFRESH_FAILED, 'error');
    expectIdle();
    expectNoMoreCalls();

    arrange({ failing: {} });
    topButton().activate();
    expectLoading();
    expectCallAfter(2000, 'load');
    expectCards(PATCH, FLAW, COURSE, LEAK);
  });

  it('refreshes 1 s after a failed load, and recovers', () => {
    arrange({ failing: { reads: true } });
    visit();
    expectToast(LOAD_FAILED, 'error');
    panel().should('contain', 'Nenhuma notícia encontrada');
    arrange({ failing: {} });
    expectCallAfter(1000, 'refresh');
    expectLoading();
    expectCallAfter(2000, 'load');
    expectCards(PATCH, FLAW, COURSE, LEAK);
  });

  it('keeps its cards while loads go on failing, and tries by itself only once', () => {
    visit();
    arrange({ failing: { reads: true } });
    topButton().activate();
    expectLoading();
    expectCallAfter(2000, 'load');
    expectIdle();
    expectToast(LOAD_FAILED, 'error');
    expectCallAfter(1000, 'refresh');
    expectLoading();
    expectCallAfter(2000, 'load');
    expectIdle();
    expectNoMoreCalls();
    expectCards(FLAW, COURSE, LEAK);
    panel().should('contain', 'A lista pode estar desatualizada');
  });

  it('drops the pending reload when the visitor leaves', () => {
    visit();
    topButton().activate();
    expectLoading();
    leave();
    expectNoMoreCalls();
  });

  it('drops the pending retry when the visitor leaves', () => {
    arrange({ failing: { reads: true } });
    visit();
    expectToast(LOAD_FAILED, 'error');
    leave();
    elapse(LONG_AFTER_MS);
    expectCalls();
  });
});
