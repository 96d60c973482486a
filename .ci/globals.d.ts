// What the scripts in web/ share with Go's shim and the Go program.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface EditorSettings {
  language: string;
  marked: number[];
}

// The build bundles a stylesheet as its text.
declare module "*.css" {
  const text: string;
  export default text;
}

interface Window {
  goappGetenv(name: string): string;
  divvyStarted(): void;
  divvySiteChanged(): Promise<boolean>;
  divvyUpdateEditor(box: Element, settings: EditorSettings): void;
  divvyStartWorker(name?: string): Worker;
}

/** Only Chromium has it. */
interface WorkerNavigator {
  userAgentData?: { getHighEntropyValues(hints: string[]): Promise<{ fullVersionList?: object[] }> };
}
