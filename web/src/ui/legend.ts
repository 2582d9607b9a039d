import type { Evaluation, Layer, LayerGroup, Legend } from '../../../wasm/api/types.ts';
import { chosenLayer, currentEvaluation, currentPalette, drawnLayer, drawnLegend } from '../state/derived.ts';
import { state, updateLook } from '../state/store.ts';
import { cssColour, rampOf } from '../view/colours.ts';
import { button, h, live, type Child } from './dom.ts';
import { capitalised } from './format.ts';
import { icon } from './icons.ts';

const groupTitles: Record<LayerGroup, string> = {
  prediction: 'Predicted',
  flow: 'Flow',
  sight: 'Sight',
  measured: 'Measured in playtests',
  painting: 'Painted',
};

function layerPicker({ layers }: Evaluation): HTMLElement {
  const groups = [...new Set(layers.map(({ group }) => group))].map((group) =>
    h(
      'optgroup',
      { label: groupTitles[group] },
      layers
        .filter((layer) => layer.group === group)
        .map(({ id, title }) => h('option', { value: id }, capitalised(title))),
    ),
  );
  const picker = h('select', { ariaLabel: 'Layer', value: chosenLayer()?.id }, groups);
  picker.onchange = () => updateLook({ layer: picker.value });
  // A title can be longer than a select's one line, so the select lies unseen over text that wraps.
  return h(
    'div',
    'picker',
    h('strong', { ariaHidden: 'true' }, capitalised(chosenLayer()?.title ?? '')),
    icon('down'),
    picker,
  );
}

function ramp(layer: Layer): HTMLElement {
  const { palettes } = state;
  const palette = currentPalette();
  const next = palettes[(palettes.indexOf(palette) + 1) % palettes.length];
  const label = `Colours: ${palette.title}. Switch to: ${next.title}`;
  const bar = button('', () => updateLook({ palette: next.id }), { className: 'ramp', ariaLabel: label, title: label });
  bar.style.background = `linear-gradient(to right, ${rampOf(palette, layer).map(cssColour).join()})`;
  return bar;
}

function scale(layer: Layer, { ticks, unit }: Legend): HTMLElement {
  const labels = ticks.map(({ share, label }) => {
    const tick = h('span', {}, label);
    tick.style.left = `${100 * share}%`;
    tick.style.translate = `${-100 * share}%`;
    return tick;
  });
  return h('div', 'scale', ramp(layer), h('span', {}, unit), h('div', 'ticks', labels));
}

function meaning(layer: Layer, { warning, rating }: Legend): Child {
  return [
    warning !== '' && h('p', 'warning', icon('warning'), warning),
    layer !== chosenLayer() && h('p', {}, h('strong', {}, layer.title)),
    layer.id === 'enjoyment' || !layer.description ? undefined : h('p', 'wide-only', layer.description),
    rating !== '' && h('p', 'rating', h('strong', {}, 'What the rating means. '), rating),
  ];
}

export function legend(): HTMLElement {
  return live(
    h('section', { className: 'legend card', ariaLabel: 'Legend' }),
    () => [state.shown, state.look.layer, state.look.compare, state.comparison, currentPalette()],
    () => {
      const [evaluation, layer, legend] = [currentEvaluation(), drawnLayer(), drawnLegend()];
      if (!evaluation || !layer || !legend) return undefined;
      return [!state.painting && layerPicker(evaluation), scale(layer, legend), meaning(layer, legend)];
    },
  );
}
