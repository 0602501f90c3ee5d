// Starts the page, then has the site saved for use without a network.

/** @param {string} id of a link that Trunk.toml adds to the page */
const addressOf = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

try {
  const { default: start } = await import(addressOf("app-bindings"));
  await start({ module_or_path: addressOf("app-wasm") });
} catch (error) {
  document.body.textContent = "Slidestar could not start. Check the connection and reload the page.";
  throw error;
}

// Plain HTTP and some private windows have no service workers. The page then needs the network.
navigator.serviceWorker?.register("service_worker.js").catch(console.warn);
