// Which letter is on which key. Only a secure page may ask, so we also learn from what is typed.

const AZERTY: Readonly<Record<string, string>> = {
  KeyQ: 'A',
  KeyW: 'Z',
  KeyA: 'Q',
  KeyZ: 'W',
  Semicolon: 'M',
  KeyM: ',',
};

interface LayoutApi {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

export function watchKeyLabels(): (code: string) => string | undefined {
  const known = new Map<string, string>();
  let azerty = /^fr(?!-C[AH])/i.test(navigator.language);

  function learn(key: string, code: string): void {
    if (!/^[a-z]$/i.test(key)) return;
    known.set(code, key.toUpperCase());
    if (code in AZERTY) azerty = AZERTY[code] === key.toUpperCase();
  }

  window.addEventListener('keydown', ({ key, code }) => learn(key, code), true);
  (navigator as { keyboard?: LayoutApi }).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => undefined,
  );

  return (code) =>
    known.get(code) ?? (azerty ? AZERTY[code] : undefined) ?? /^Key(.)$/.exec(code)?.[1];
}
