/** The buttons of a large board. */
export interface ZoomMessages {
  zoomIn: string;
  zoomOut: string;
}

export const zoomMessages: ZoomMessages = {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
};
