import type { Finding, Vec3 } from '../../../../wasm/api/types.ts';
import { showAll } from '../../actions/looking.ts';
import { dismiss, restore, searchFor } from '../../actions/reviewing.ts';
import { pointAt } from '../../space/frame.ts';
import { currentPick, currentReview } from '../../state/derived.ts';
import { state, update } from '../../state/store.ts';
import { Button, Folded, Icon, Section } from '../controls.tsx';
import { closeDialog, Dialog, dialog, submitting } from '../dialog.tsx';
import { titleOf } from '../format.ts';

function askReason(finding: Finding) {
  const submit = submitting((entries) => {
    dismiss(finding, `${entries.get('reason')}`);
    closeDialog();
  });
  dialog.value = (
    <Dialog title="Dismiss the finding">
      <form onSubmit={submit}>
        <p>{finding.message} Say why that is fine. Your reason lasts across exports, and travels in links.</p>
        <input aria-label="Reason" name="reason" maxLength={300} required autofocus />
        <footer>
          <button class="primary">Dismiss it</button>
        </footer>
      </form>
    </Dialog>
  );
}

function pick(finding: Finding) {
  if (currentPick() === finding) return update({ picked: undefined });
  const placesIn = (points: Float32Array): Vec3[] =>
    Array.from({ length: Math.floor(points.length / 3) }, (_, i) => pointAt(points, i));
  update({ picked: finding });
  showAll(
    finding.at,
    finding.evidence.flatMap(({ points }) => placesIn(points)),
  );
}

function Row({ finding }: { finding: Finding }) {
  const { severity, message, dismissed } = finding;
  const isPicked = currentPick() === finding;
  return (
    <div class="finding" data-severity={dismissed === undefined ? severity : undefined}>
      <Button
        class="region"
        aria-expanded={isPicked}
        title={`${titleOf(severity)}: ${finding.id}`}
        onClick={() => pick(finding)}
      >
        <Icon name={severity === 'error' ? 'error' : 'warning'} />
        <span>
          {message}
          {dismissed !== undefined && <q>{dismissed}</q>}
        </span>
      </Button>
      {isPicked && (
        <div class="row">
          {dismissed === undefined && state.source && (
            <Button disabled={state.stale} onClick={() => searchFor(finding)}>
              Suggest a fix
            </Button>
          )}
          <Button onClick={() => (dismissed === undefined ? askReason : restore)(finding)}>
            {dismissed === undefined ? 'Dismiss…' : 'Restore'}
          </Button>
        </div>
      )}
    </div>
  );
}

export function ReviewFindings() {
  const findings = currentReview()?.findings;
  if (!findings) return null;
  const [open, dismissed] = [true, false].map((isOpen) =>
    findings.filter((each) => (each.dismissed === undefined) === isOpen).map((finding) => <Row finding={finding} />),
  );
  return (
    <Section title="Review">
      {open.length > 0 ? open : <p class="quiet">No errors or warnings.</p>}
      {dismissed.length > 0 && <Folded summary={`${dismissed.length} dismissed`}>{dismissed}</Folded>}
    </Section>
  );
}
