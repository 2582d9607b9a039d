/** For the few elements that are not drawn by the interface: the stage's own, and those that are never shown. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** There is room for the level or the side panel, but hardly for both. */
export const isOnPhone = () => matchMedia('(max-width: 760px), (max-height: 460px)').matches;
