// The page's module may run after the first paint, and this cannot. See src/settings/theme.ts.
try {
  document.documentElement.dataset.theme = localStorage.getItem("folkplay.1.theme") ?? "system";
} catch {
  // Nothing can have been chosen in a browser that refuses to store it.
}
