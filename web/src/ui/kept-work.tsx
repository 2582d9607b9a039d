import { compareWithKept } from '../actions/comparing.ts';
import { openStored } from '../actions/latest.ts';
import { task, tell } from '../actions/task.ts';
import { currentProject } from '../state/derived.ts';
import { forget, libraryChanges, listWorkspaces, projectOf, versionTitle, type Summary } from '../state/library.ts';
import { state } from '../state/store.ts';
import { Button, IconButton, Item, Section } from './controls.tsx';
import { formatTime } from './format.ts';
import { usePromise } from './use-promise.ts';

const forgetting = (what: string, versions: Summary[]) => () =>
  task('Forgetting', async () => {
    const restore = await forget(versions);
    tell(`Forgot ${what}.`, { label: 'Undo', run: () => task('Restoring', restore) });
  });

const Row = ({ label, hint, versions, onClick }: Parameters<typeof Item>[0] & { versions: Summary[] }) => (
  <div class="row">
    <Item label={label} hint={[hint, formatTime(versions[0].usedAt)].filter(Boolean).join(', ')} onClick={onClick} />
    <IconButton icon="remove" label={`Forget ${label}`} onClick={forgetting(label, versions)} />
  </div>
);

/** All but the workspace on show: the other versions of its level, the newest first, and the other projects. */
function useKept() {
  const all = usePromise(listWorkspaces, [state.id, libraryChanges.value]) ?? [];
  const kept = all.filter(({ id, kind }) => id !== state.id && kind !== 'sample');
  const versionsOf = (project: string) => kept.filter((summary) => projectOf(summary) === project);
  return {
    versions: versionsOf(currentProject()).sort((a, b) => (b.version ?? 1) - (a.version ?? 1)),
    projects: [...new Set(kept.map(projectOf))].filter((id) => id !== currentProject()).map(versionsOf),
  };
}

const versionRows = (versions: Summary[], choose: (version: Summary) => unknown) =>
  versions.map((version) => <Row label={versionTitle(version)} versions={[version]} onClick={() => choose(version)} />);

export function KeptWork() {
  const { versions, projects } = useKept();
  return (
    <>
      {versions.length > 0 && <h2>Other versions of this level</h2>}
      {versionRows(versions, ({ id }) => openStored(id))}
      {projects.length > 0 && <h2>Kept in this browser</h2>}
      {projects.map((versions) => {
        const [{ id, name, kind, about }] = versions;
        const hint = versions.length > 1 ? `${versions.length} versions` : [kind, about].filter(Boolean).join(', ');
        return <Row label={name} hint={hint} versions={versions} onClick={() => openStored(id)} />;
      })}
    </>
  );
}

export function KeptVersions() {
  const { versions } = useKept();
  if (versions.length === 0) return null;
  return (
    <Section title="Compare with a kept version">
      {versionRows(versions, compareWithKept)}
      {versions.length > 1 && (
        <Button onClick={forgetting(`${versions.length} versions`, versions)}>Forget all but the one on show</Button>
      )}
    </Section>
  );
}
