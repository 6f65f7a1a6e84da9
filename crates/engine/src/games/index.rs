//! A word list that is quick to search by letters.

pub struct Index<'a>(Vec<(u32, &'a str)>);

impl<'a> Index<'a> {
    /// The words must be of ASCII letters.
    pub fn new(words: impl Iterator<Item = &'a str>) -> Self {
        Index(words.map(|word| (letter_set(word), word)).collect())
    }

    pub fn all(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|(_, word)| *word)
    }

    /// The words that have none of these letters.
    pub fn apart_from(&self, letters: &str) -> impl Iterator<Item = &'a str> + use<'a, '_> {
        let letters = letter_set(letters);
        self.0.iter().filter(move |(set, _)| set & letters == 0).map(|(_, word)| *word)
    }

    /// The words with exactly `foreign` different letters that `letters` lacks.
    pub fn near(&self, letters: &str, foreign: u32) -> impl Iterator<Item = &'a str> + use<'a, '_> {
        let outside = !letter_set(letters);
        // Counting bits is slow on a processor that may lack the instruction, so most words are spared it.
        let is_near = move |lacked: u32| {
            (0..foreign).fold(lacked, |set, _| set & set.wrapping_sub(1)) == 0
                && lacked.count_ones() == foreign
        };
        self.0.iter().filter(move |(set, _)| is_near(set & outside)).map(|(_, word)| *word)
    }
}

fn letter_set(word: &str) -> u32 {
    word.bytes().fold(0, |set, letter| set | 1 << (letter % 32))
}
