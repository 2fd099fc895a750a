import { site } from '../../site.config';
import { PHONE } from '../../tests/support/sizes';
import { atBothSizes, onDesktop, onPhone } from '../support/sizes';
import { afterFrames, box, parkMouse } from '../support/visitor';

const START = '/termos-servico';
const header = () => cy.byRole('banner');
const group = (name: string) => header().byRole('button', name);
const link = (name: string | RegExp) => header().byRole('link', name);
const contentTop = (win) => win.document.querySelector('h1').getBoundingClientRect().top + win.scrollY;

beforeEach(parkMouse);

atBothSizes('The header', ({ isPhone }) => {
  const openMenu = () => isPhone && group('Abrir menu').activate();

  it('stays on top, and past 10 px turns translucent, blurred and tighter without moving the page', () => {
    cy.visit(START).then(contentTop).as('contentTop', { type: 'static' });
    cy.scrollTo(0, 10);
    afterFrames();
    header().should('have.css', 'backdrop-filter', 'none').and('have.css', 'height', '80px');

    cy.scrollTo(0, 11);
    header().should('have.css', 'height', '64px').and('have.css', 'backdrop-filter', 'blur(12px)');
    header().should('have.css', 'background-color').and('contain', '0.88');
    cy.get('@contentTop').then((top) => cy.window().then(contentTop).should('be.closeTo', top, 1));

    cy.scrollTo(0, 900);
    header().should(box(({ top }) => expect(top).to.equal(0)));
  });

  // The browser answers the least shift by scrolling, which would cross the threshold again and make the header flicker.
  it('moves the page by no fraction of a pixel while it tightens', () => {
    cy.visit(START).then(async (win) => {
      const bar = win.document.querySelector('body > header');
      const before = contentTop(win);
      await new Promise((resolve) => {
        new win.MutationObserver(() => bar.className.includes('blur') && resolve(0)).observe(bar, {
          attributes: true,
        });
        win.scrollTo(0, 11);
      });
      const transitions = bar.getAnimations();
      const heights = new Set();
      const tops = new Set();
      for (let ms = 0; ms < 200; ms += 5) {
        for (const transition of transitions) transition.currentTime = ms;
        heights.add(bar.getBoundingClientRect().height);
        tops.add(contentTop(win));
      }
      expect(heights.size).to.be.above(10);
      expect([...tops]).to.deep.equal([before]);
    });
  });

  it('opens the other sites in a new tab, and says so', () => {
    cy.visit(START);
    openMenu();
    const outside = { Plataforma: ['Autoavaliação', 'Portal de Apoio'], [site.name]: ['Nossa Loja'] };
    for (const [title, labels] of Object.entries(outside)) {
      group(title).activate();
      for (const label of labels)
        link(new RegExp(`^${label}.*\\(abre em nova aba\\)$`))
          .should('have.attr', 'target', '_blank')
          .and('have.attr', 'rel', 'noopener noreferrer');
    }
  });

  it('shows progress on a slow navigation, then announces the page and marks its section', () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    cy.visit(START);
    cy.intercept({ pathname: '/servicos/blockchain/web3' }, () => held);
    openMenu();
    group('Serviços').should('not.have.attr', 'aria-current');
    group('Serviços').activate();
    link('Web3').activate();
    link('Web3').should('not.exist');
    cy.byRole('progressbar', 'Carregando a página').should(box(({ width }) => expect(width).to.be.above(0)));

    cy.then(() => release());
    cy.location('pathname').should('equal', '/servicos/blockchain/web3');
    cy.byRole('progressbar').should('not.exist');
    cy.title()
      .should('contain', 'Web3')
      .then((title) => cy.get('[aria-live=assertive]').should('have.text', title));
    cy.byRole('main').should('have.focus');

    openMenu();
    header().find('[aria-current=true]:visible').should('have.text', 'Serviços');
    if (!isPhone) group('Serviços').activate();
    link('Web3').should('have.attr', 'aria-current', 'page');
  });

  it('leads to the contact page', () => {
    cy.visit(START);
    openMenu();
    (isPhone ? cy.byRole('dialog') : header()).byRole('link', 'Fale Conosco').activate();
    cy.byRole('heading', 'Fale Conosco').should('be.visible');
    cy.byRole('dialog').should('not.exist');
  });

  it('is skipped by a link that shows only when focused', () => {
    const skip = () => cy.byRole('link', 'Pular para o conteúdo');
    cy.visit(START);
    skip().should(box(({ bottom }) => expect(bottom).to.be.below(0)));
    skip().focus();
    skip().should(box(({ top }) => expect(top).to.be.above(0)));
    cy.realPress('Enter');
    cy.byRole('main').should('have.focus');
  });
});

onDesktop('The dropdowns', () => {
  beforeEach(() => cy.visit(START));

  it('open on hover, one at a time, and close when the pointer leaves', () => {
    group('Conteúdo').realHover();
    link('Blog').realHover();
    group('Conteúdo').should('have.attr', 'aria-expanded', 'true');
    group('Plataforma').realHover();
    link(/^ReconDark/).should('be.visible');
    link('Blog').should('not.exist');
    link('Fale Conosco').realHover();
    link(/^ReconDark/).should('not.exist');
  });

  it('stay open after a click, until another click or Escape', () => {
    const ways = [
      () => group('Conteúdo').realClick(),
      () => cy.get('h1').realClick({ position: 'left' }),
      () => cy.realPress('Escape'),
    ];
    for (const dismiss of ways) {
      group('Conteúdo').realClick();
      link('Fale Conosco').realHover();
      link('Blog').should('be.visible');
      dismiss();
      link('Blog').should('not.exist');
    }
  });

  it('open and close by touch, as on a wide tablet', () => {
    group('Conteúdo').realTouch();
    link('Blog').should('be.visible');
    group('Conteúdo').realTouch();
    link('Blog').should('not.exist');
  });

  it('open by Enter, Space or an arrow; Escape closes them and gives the focus back', () => {
    group('Conteúdo').focus();
    for (const key of ['Enter', 'Space', 'ArrowDown'] as const) {
      cy.realPress(key);
      link('Blog').should('be.visible');
      cy.realPress('ArrowDown');
      cy.realPress('Tab');
      link('Relatórios').should('have.focus');
      cy.realPress('Escape');
      group('Conteúdo').should('have.focus').and('have.attr', 'aria-expanded', 'false');
    }
    cy.realPress('Enter');
    cy.realPress(['Shift', 'Tab']);
    link('Blog').should('not.exist');
  });

  it('show the services by section, in two columns 650 px wide', () => {
    group('Serviços').realHover();
    group('Serviços')
      .next()
      .should(box(({ width }) => expect(width).to.equal(650)))
      .byRole('list')
      .should((lists) => {
        const sections = lists.toArray();
        const titles = ['Cybersecurity', 'Blockchain', 'Routing e Switching', 'Desenvolvimento'];
        expect(sections.map(({ ariaLabel }) => ariaLabel)).to.have.members(titles);
        expect(new Set(sections.map((list) => list.getBoundingClientRect().left)).size).to.equal(2);
      });
  });
});

onPhone('The full-screen menu', () => {
  const menu = () => cy.byRole('dialog', 'Menu');
  beforeEach(() => cy.visit(START));

  it('covers the screen, and expands each group by itself', () => {
    group('Abrir menu').activate();
    menu().should(box(({ width, height }) => expect({ width, height }).to.deep.equal(PHONE)));
    link('Blog').should('not.exist');
    group('Conteúdo').activate();
    group('Plataforma').activate();
    link('Blog').should('exist');
    group('Conteúdo').activate();
    link('Blog').should('not.exist');
    link(/^ReconDark/).should('be.visible');
    group('Fechar menu').activate();
    menu().should('not.exist');
  });

  it('holds the focus, and gives it back on Escape', () => {
    group('Abrir menu').focus();
    cy.realPress('Enter');
    group('Fechar menu').should('have.focus');
    cy.realPress(['Shift', 'Tab']);
    link('Fale Conosco').should('have.focus');
    cy.realPress('Tab');
    group('Fechar menu').should('have.focus');
    cy.realPress('Escape');
    menu().should('not.exist');
    group('Abrir menu').should('have.focus');
  });
});
