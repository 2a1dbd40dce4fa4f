// What a browser's languages say of where its user is from.

function localeOf(tag: string): Intl.Locale[] {
  try {
    // A browser may pass on the system's own spelling, such as `en_US@posix` or `C`.
    return [new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-')).maximize()];
  } catch {
    return [];
  }
}

/** A country for each language. English says nothing unless it is first: browsers add it unasked. */
export function countriesOf(languages: readonly string[] = []): string[] {
  const locales = languages.flatMap(localeOf);
  return locales.flatMap(({ language, region = [] }, at) => {
    const isRepeat = locales.findIndex((other) => other.language === language) < at;
    return isRepeat || (language === 'en' && at > 0) ? [] : region;
  });
}
