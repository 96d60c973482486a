// What the scripts in web/ share with Go's shim and the Go program.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  goappGetenv(name: string): string;
  divvyStarted(): void;
  divvySiteChanged(): Promise<boolean>;
  divvyStartWorker(name?: string): Worker;
}
