// Runs before the first paint, and again whenever this tab or another changes the choice.
{
  function storedTheme() {
    try {
      return JSON.parse(localStorage.getItem('makler.theme'))
    } catch {
      return null
    }
  }

  function applyTheme(choice) {
    const chosen = choice === 'light' || choice === 'dark' ? choice : null
    document.documentElement.dataset.theme = chosen ?? 'system'
    for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
      const { theme } = meta.dataset
      if (chosen) meta.media = theme === chosen ? 'all' : 'not all'
      else meta.media = `(prefers-color-scheme: ${theme})`
    }
  }

  applyTheme(storedTheme())
  addEventListener('makler:theme', (event) => applyTheme(event.detail))
}
