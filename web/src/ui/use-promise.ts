import { useEffect, useState } from 'preact/hooks';

/** What `ask` gave for the latest `inputs`; undefined until it has. */
export function usePromise<Result>(ask: () => Promise<Result>, inputs: unknown[]): Result | undefined {
  const [answer, setAnswer] = useState<{ result: Result; inputs: unknown[] }>();
  useEffect(() => {
    let wanted = true;
    void ask().then((result) => wanted && setAnswer({ result, inputs }));
    return () => (wanted = false);
  }, inputs);
  return answer?.inputs.every((input, i) => input === inputs[i]) ? answer.result : undefined;
}
