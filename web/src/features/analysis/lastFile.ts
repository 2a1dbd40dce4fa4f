// The last file of many games, kept so that a reload need not ask for it again. It is too large
// for local storage. If IndexedDB fails too, the file is simply not offered.

/** The file whose problems are being solved is kept beside the analysis board's. */
type Slot = 'last' | 'problems';

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB failed.'));
  });
}

async function withFiles(act: (files: IDBObjectStore) => IDBRequest): Promise<unknown> {
  const opening = indexedDB.open('crownhead.analysis');
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  const database = await settled(opening);
  const files = database.transaction('files', 'readwrite').objectStore('files');
  return settled<unknown>(act(files)).finally(() => database.close());
}

export function keepLastFile(file: File, slot: Slot = 'last'): void {
  withFiles((files) => files.put(file, slot)).catch(() => undefined);
}

export async function lastFile(slot: Slot = 'last'): Promise<File | null> {
  const file = await withFiles((files) => files.get(slot)).catch(() => null);
  return file instanceof File ? file : null;
}
