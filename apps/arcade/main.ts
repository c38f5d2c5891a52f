import { arcade } from 'tamaya/browser';
import { cabinets } from './cabinets.ts';
import icon from './icon.svg';

/** Only a page that is served, and is neither somebody's frame nor an exported replay, can be installed. */
function offerInstallation(): void {
  if (!location.protocol.startsWith('http') || window.parent !== window || document.getElementById('tamaya-replay'))
    return;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.json' }));
  // Whoever hosts the page alone still has a working arcade, but not an offline one.
  navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
}

document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
if (import.meta.env.PROD) offerInstallation();

void arcade(cabinets, {
  name: 'Tamaya',
  seal: '弾屋',
  tagline: { en: 'Set it up, then set it off.', ja: '仕掛けて、打ち上げろ。' },
  icon,
  featured: 3,
  links: [{ label: { en: 'Pattern lab', ja: '弾幕ラボ' }, href: { en: 'lab.html?lang=en', ja: 'lab.html?lang=ja' } }],
});
