import { openStored } from '../actions/opening.ts';
import { task, tell } from '../actions/task.ts';
import { forget } from '../actions/workspaces.ts';
import { currentProject } from '../state/derived.ts';
import { listWorkspaces, projectOf, type Summary } from '../state/library.ts';
import { state } from '../state/store.ts';
import { IconButton, Item } from './controls.tsx';
import { usePromise } from './use-promise.ts';

const timeOf = ({ usedAt }: Summary) =>
  new Date(usedAt).toLocaleString('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

/** Opens the first of `versions`, and forgets them all. */
function Row({ versions }: { versions: Summary[] }) {
  const [latest] = versions;
  const forgetAll = async () => {
    const restore = await forget(versions);
    tell(`Forgot ${latest.name}.`, { label: 'Undo', run: () => task('Restoring', restore) });
  };
  const what = versions.length > 1 ? `${versions.length} versions` : latest.kind;
  return (
    <div class="row">
      <Item label={latest.name} hint={`${what}, ${timeOf(latest)}`} onClick={() => openStored(latest.id)} />
      <IconButton icon="remove" label={`Forget ${latest.name}`} onClick={() => task('Forgetting', forgetAll)} />
    </div>
  );
}

export function KeptWork() {
  const kept = usePromise(listWorkspaces, [])?.filter(({ id, kind }) => id !== state.id && kind !== 'sample') ?? [];
  const versionsOf = (project: string) => kept.filter((summary) => projectOf(summary) === project);
  const groups: [string, Summary[][]][] = [
    ['Other versions of this level', versionsOf(currentProject()).map((version) => [version])],
    ['Kept in this browser', [...new Set(kept.map(projectOf))].filter((id) => id !== currentProject()).map(versionsOf)],
  ];
  return groups.map(
    ([title, rows]) => rows.length > 0 && [<h2>{title}</h2>, rows.map((versions) => <Row versions={versions} />)],
  );
}
