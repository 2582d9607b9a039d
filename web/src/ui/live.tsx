import { live, stopWatching, watchChosenFiles } from '../actions/live.ts';
import { canWatchChosenFiles } from '../links/watched.ts';
import { Item } from './controls.tsx';

export function LiveBadge() {
  if (!live.value) return null;
  const { name } = live.value;
  return (
    <span class="badge" title={name ? `Watching ${name}` : 'The server that watches the level has stopped'}>
      {name ? 'Live' : 'Not connected'}
    </span>
  );
}

export function WatchItem() {
  if (live.value) return <Item label="Stop watching" hint={live.value.name} onClick={stopWatching} />;
  return canWatchChosenFiles ? (
    <Item label="Watch a level…" hint="Repaints each time you save it" onClick={watchChosenFiles} />
  ) : null;
}
