import type { ComponentChildren, ComponentProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type Children } from './controls.tsx';

interface Choice<Value, Shown> {
  label: string;
  choices: [Value, Shown][];
  value: Value;
  choose: (value: Value) => void;
}

export const Field = ({ label, children }: Children & { label: string }) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

export const Tick = ({
  label,
  checked,
  set,
}: {
  label: string;
  checked?: boolean;
  set: (checked: boolean) => void;
}) => (
  <label class="row tick">
    <input type="checkbox" checked={Boolean(checked)} onChange={({ currentTarget }) => set(currentTarget.checked)} />
    {label}
  </label>
);

/** Buttons of which one is pressed. */
export const Segmented = <Value,>({ label, choices, value, choose }: Choice<Value, ComponentChildren>) => (
  <div class="segmented" role="group" aria-label={label}>
    {choices.map(([each, shown]) => (
      <Button aria-pressed={each === value} onClick={() => choose(each)}>
        {shown}
      </Button>
    ))}
  </div>
);

export const Select = <Value extends string>({ label, choices, value, choose }: Choice<Value, string>) => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => choose(currentTarget.value as Value)}>
    {choices.map(([each, shown]) => (
      <option value={each}>{shown}</option>
    ))}
  </select>
);

export const SelectField = <Value extends string>(choice: Choice<Value, string>) => (
  <Field label={choice.label}>
    <Select {...choice} />
  </Field>
);

type Entry = Pick<ComponentProps<'input'>, 'placeholder' | 'required' | 'pattern'> & {
  label: string;
  value: string | number;
  /** Given each finished, valid entry. Once it has settled, the box shows `value` again. */
  commit: (text: string) => unknown;
};

/** It never changes what the user is in the middle of typing. */
export function Input({ label, value, commit, ...rest }: Entry) {
  const box = useRef<HTMLInputElement>(null);
  const typed = useRef({ unfinished: false, unsettled: 0 }).current;
  const [, settle] = useState({});
  useLayoutEffect(() => {
    if (typed.unfinished || typed.unsettled > 0 || box.current!.value === `${value}`) return;
    box.current!.value = `${value}`;
    // Whoever has just tabbed in is about to type over it.
    if (document.activeElement === box.current) box.current!.select();
  });
  async function finish() {
    if (!box.current!.reportValidity()) return;
    typed.unfinished = false;
    ++typed.unsettled;
    await commit(box.current!.value);
    --typed.unsettled;
    settle({});
  }
  const kind = typeof value === 'number' ? ({ type: 'number', step: 'any' } as const) : {};
  return (
    <input
      ref={box}
      aria-label={label}
      {...kind}
      {...rest}
      onInput={() => (typed.unfinished = true)}
      onChange={finish}
    />
  );
}

export const InputField = (entry: Entry) => (
  <Field label={entry.label}>
    <Input {...entry} />
  </Field>
);
