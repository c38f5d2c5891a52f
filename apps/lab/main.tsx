import { render } from 'preact';
import { LANGUAGES, preferredLanguage } from 'tamaya/browser';
import icon from '../arcade/icon.svg';
import { Lab } from './lab.ts';
import { App } from './ui/app.tsx';

const asked = new URLSearchParams(location.search).get('lang');
const lab = new Lab(LANGUAGES.find((language) => language === asked) ?? preferredLanguage(navigator.languages));

addEventListener('hashchange', () => void (location.hash ? lab.followLink() : lab.resume()));
addEventListener('storage', () => lab.checkDraft());
addEventListener('pagehide', () => lab.keepView());
document.addEventListener('visibilitychange', () => lab.keepView());
addEventListener('beforeunload', (event) => lab.drafts.areAllSaved || event.preventDefault());

document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
const root = document.body.appendChild(document.createElement('div'));
void lab.resume().then(() => render(<App lab={lab} />, root));
