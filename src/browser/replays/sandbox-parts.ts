// A frame inherits its page's content policy, so a page that has one must allow these two by hash, and `blob:` scripts.

export const CARGO_ID = 'tamaya-replay';

/** Starts the build that is in the cargo. No content policy covers WebRTC, so that is taken away first. */
export const SANDBOX_SCRIPT = `
for (const name of Object.getOwnPropertyNames(window)) if (name.includes('RTC')) delete window[name];
const { script, style } = JSON.parse(document.getElementById('${CARGO_ID}').textContent);
const sheet = new CSSStyleSheet();
sheet.replaceSync(style);
document.adoptedStyleSheets = [sheet];
const src = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
document.head.append(Object.assign(document.createElement('script'), { type: 'module', src }));
`;

export const SANDBOX_STYLE =
  ':root{color-scheme:dark;background:#070a14}iframe{position:fixed;inset:0;width:100%;height:100%;border:0}';
