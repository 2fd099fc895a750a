import type { Reporter, TestModule } from 'vitest/node';

const SHOWN = 10;

const secondsOf = (file: TestModule) => Math.round(file.diagnostic().duration / 1000);

/** A Vitest reporter that lists where the time went. A file's time includes its hooks. */
export default class SlowestFiles implements Reporter {
  onTestRunEnd(files: readonly TestModule[]) {
    console.log('Slowest files:');
    for (const file of files.toSorted((a, b) => secondsOf(b) - secondsOf(a)).slice(0, SHOWN))
      console.log(`${String(secondsOf(file)).padStart(5)} s  ${file.relativeModuleId}`);
  }
}
