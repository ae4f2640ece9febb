import type { FromPage, SavedState, Snapshot, ToPage } from './messages.js';

/** What the page talks to: the editor, or the snapshot in its own file. */
export interface Host {
  readonly isEditor: boolean;
  readonly saved: SavedState | undefined;
  save(state: SavedState): void;
  send(message: FromPage): void;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
};

export function connect(receive: (message: ToPage) => void): Host {
  const snapshot = JSON.parse(document.getElementById('snapshot')!.textContent) as Snapshot | null;
  return snapshot ? snapshotHost(snapshot, receive) : editorHost(receive);
}

function editorHost(receive: (message: ToPage) => void): Host {
  const editor = acquireVsCodeApi();
  addEventListener('message', ({ data }: MessageEvent<ToPage>) => receive(data));
  return {
    isEditor: true,
    saved: editor.getState(),
    save: (state) => editor.setState(state),
    send: (message) => editor.postMessage(message),
  };
}

function snapshotHost({ name, curves, solution, stops }: Snapshot, receive: (message: ToPage) => void): Host {
  document.title = `${name} · Seams`;
  return {
    isEditor: false,
    saved: undefined,
    save: () => undefined,
    send: (message) => {
      const stop = stops.find(({ penalty }) => message.type === 'penalty' && penalty === message.penalty);
      receive({ type: 'status', status: { name, hasOwnPenalty: stop !== undefined } });
      receive({ type: 'plots', curves, solution: stop ?? solution });
    },
  };
}
