// The page's small parts.
import type { ComponentChildren, ComponentProps } from 'preact';
import { icons, type IconName } from '../view/icons.ts';

export interface Children {
  children?: ComponentChildren;
}

export const Icon = ({ name }: { name: IconName }) => (
  <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
    <path d={icons[name]} />
  </svg>
);

/** A plain button in a form would submit it. */
export const Button = (properties: ComponentProps<'button'>) => <button type="button" {...properties} />;

export const IconButton = ({ icon, label, ...rest }: { icon: IconName; label: string } & ComponentProps<'button'>) => (
  <Button class="square" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </Button>
);

export const Item = ({ label, hint, onClick }: { label: string; hint?: string; onClick: () => void }) => (
  <Button class="item" onClick={() => onClick()}>
    <span>{label}</span>
    <small>{hint}</small>
  </Button>
);

export const Warning = ({ children, role }: Children & { role?: 'alert' }) => (
  <p class="warning" role={role}>
    <Icon name="warning" />
    {children}
  </p>
);

/** With `folded`, only its title shows until that is clicked. */
export const Section = ({ title, folded, children }: Children & { title: string; folded?: boolean }) => (
  <section aria-label={title}>
    {folded ? (
      <details class="folded">
        <summary>
          <h2>{title}</h2>
        </summary>
        <div>{children}</div>
      </details>
    ) : (
      <>
        <h2>{title}</h2>
        {children}
      </>
    )}
  </section>
);

export const Folded = ({ summary, children }: Children & { summary: string }) => (
  <details>
    <summary>{summary}</summary>
    {children}
  </details>
);

/** A table of names and values. */
export const Facts = ({ rows }: { rows: [name: string, value: ComponentChildren, hint?: string][] }) => (
  <dl class="facts">
    {rows.map(([name, value, hint]) => (
      <div title={hint}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
