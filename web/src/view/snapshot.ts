import type { Evaluation, Layer } from '../../../wasm/api/types.ts';
import { currentPalette, drawnLegend } from '../state/derived.ts';
import { cssColour, rampOf } from './colours.ts';
import { element } from './element.ts';
import { fontOf } from './pins.ts';
import { stage } from './stage.ts';

const scale = 2;
const stripHeight = 146;
const margin = 20;

function drawLegend(pen: CanvasRenderingContext2D, width: number, { name }: Evaluation, layer: Layer) {
  const { ticks, meanings, unit, warning, rating, caption } = drawnLegend()!;
  const write = (text: string, y: number, font: string, fillStyle: string) =>
    Object.assign(pen, { font, fillStyle }).fillText(text, margin, y, width - 2 * margin);
  write(`${name}: ${layer.title}${unit && ` (${unit})`}`, 30, fontOf(16, 700), '#eef1f6');
  write(warning || rating || caption, 128, fontOf(12.5), '#a9b2c3');

  const length = Math.min(520, width - 2 * margin);
  const gradient = pen.createLinearGradient(margin, 0, margin + length, 0);
  rampOf(currentPalette(), layer).forEach((rgb, i, all) => gradient.addColorStop(i / (all.length - 1), cssColour(rgb)));
  pen.fillStyle = gradient;
  pen.fillRect(margin, 46, length, 16);
  pen.fillStyle = '#eef1f6';
  for (const [labels, y] of [
    [ticks, 80],
    [meanings, 98],
  ] as const) {
    for (const { share, label } of labels)
      pen.fillText(label, margin + share * (length - pen.measureText(label).width), y);
  }
}

/** The view as it is, with `evaluation`'s playtest, and its legend beneath. */
export function snapshot(evaluation: Evaluation, layer: Layer): Promise<Blob> {
  stage.draw(scale, evaluation.playtest);
  const { width, height } = stage.canvas;
  const picture = element('canvas', { width, height: height + scale * stripHeight });
  const pen = picture.getContext('2d')!;
  pen.fillStyle = '#151922';
  pen.fillRect(0, 0, picture.width, picture.height);
  for (const canvas of [stage.canvas, stage.pinCanvas]) pen.drawImage(canvas, 0, 0, width, height);
  stage.invalidate();
  pen.setTransform(scale, 0, 0, scale, 0, height);
  drawLegend(pen, width / scale, evaluation, layer);
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is too large to make.')))),
  );
}
