// A frame inherits its page's content policy, so the build lets the page run this script, by its hash.

/** Starts the worker, and hands it the page's port. No pattern's code ever runs in the frame itself. */
export const FRAME_SCRIPT = `
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.postMessage(null, ports);
};
`;

/** The worker takes on this policy: it can run code from its own memory, and reach nothing. */
export const FRAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:";
