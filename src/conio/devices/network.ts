/** The way to a game relay. */
export interface Network {
  readonly address: string;
}
