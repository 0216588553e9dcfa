import type { Plugin } from 'vite';

/** Has the page fetch xterm.js beside its own script, rather than once that script asks for it. */
export function preloadXterm(): Plugin {
  return {
    name: 'bac2017:preload-xterm',
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.values(bundle)
        .filter(({ type, name }) => type === 'chunk' && name === 'xterm')
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
          injectTo: 'head',
        })),
  };
}
