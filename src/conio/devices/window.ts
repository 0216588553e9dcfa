/** A window with pixels in it. */
export interface GraphicWindow {
  close(): void;
}
