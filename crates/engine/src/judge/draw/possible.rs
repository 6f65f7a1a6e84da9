//! The part of a lab's range that a program really draws from.

/// A wider range is taken to be whole, since each choice is tried in turn.
const MOST_TRIED: u64 = 10_000;

/// The indexes of the choices that a draw can give.
pub struct Possible {
    count: u64,
    /// In order. It is empty if all are taken to be possible.
    some: Vec<u64>,
}

impl Possible {
    pub fn of(count: u64, can_give: impl Fn(u64) -> bool) -> Possible {
        let tried = if count <= MOST_TRIED { count } else { 0 };
        Possible { count, some: (0..tried).filter(|index| can_give(*index)).collect() }
    }

    /// The wish itself, or else the choice that stands as far along the program's own range.
    pub fn nearest(&self, wish: u64) -> u64 {
        match self.some.is_empty() || self.some.contains(&wish) {
            true => wish,
            false => self.some[(wish * self.some.len() as u64 / self.count) as usize],
        }
    }

    /// One that is neither this one, nor likely to be on the screen as an end of the range.
    pub fn another(&self, index: u64) -> Option<u64> {
        let wishes = [self.count * 2 / 3, self.count / 3, 0].map(|wish| self.nearest(wish));
        wishes.into_iter().find(|other| *other != index)
    }

    pub fn ends(&self) -> [u64; 2] {
        [*self.some.first().unwrap_or(&0), *self.some.last().unwrap_or(&(self.count - 1))]
    }
}
