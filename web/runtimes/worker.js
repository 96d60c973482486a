// How a runtime's worker takes requests.

/** Where answers and progress go. @type {{postMessage(message: object): void}} */
let caller = self;

/**
 * What a method gives back: Answer in app/internal/program.
 * @typedef {{stdout?: Uint8Array, stderr?: Uint8Array} & Record<string, unknown>} Answer
 */

/**
 * Takes a port to the tester from the page, and answers each {method, ...fields} on it with {facts, stdout, stderr} or {error}.
 * @param {Record<string, (request: any) => Answer | void | Promise<Answer | void>>} methods
 */
export function serve(methods) {
  /** @param {MessageEvent} event */
  const answer = async ({ data }) => {
    try {
      const { stdout = new Uint8Array(), stderr = new Uint8Array(), ...facts } = (await methods[data.method](data)) ?? {};
      caller.postMessage({ facts: JSON.stringify(facts), stdout, stderr });
    } catch (error) {
      caller.postMessage({ error: String(Object(error).message ?? error) });
    }
  };
  addEventListener("message", ({ ports: [port] }) => {
    caller = port;
    port.onmessage = answer;
  }, { once: true });
}

/** @param {number} progress of a download, from 0 to 1 */
export const reportProgress = (progress) => caller.postMessage({ progress });
