// Finds a name however it is typed. The class page includes this file too.

/** Unicode gives these letters no base to fall back on. @type {Record<string, string>} */
const WITHOUT_STROKE = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ŧ: "t", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/** @param {string} text */
function plain(text) {
  const bare = text.toLowerCase().replace(/['’‘ʼʻ`´]/g, "");
  return bare.normalize("NFKD").replace(/\P{ASCII}/gu, (it) => (/\p{M}/u.test(it) ? "" : (WITHOUT_STROKE[it] ?? it)));
}

/** Returns a test for texts that have every word of the search. @param {string} search */
export function matcher(search) {
  const words = plain(search).split(/\s+/);
  return (/** @type {string} */ text) => {
    const plainText = plain(text);
    return words.every((word) => plainText.includes(word));
  };
}
