// Looks into the page's database.

/** The keys and texts in the page's database, of those whose key begins with `prefix`. */
export const storedRecords = (page, prefix) =>
  page.evaluate(async (prefix) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("slidestar"));
    const store = database.transaction("records").objectStore("records");
    const range = IDBKeyRange.bound(prefix, `${prefix}~`);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(result));
    database.close();
    return keys.map((key, place) => [key, texts[place]]);
  }, prefix);
