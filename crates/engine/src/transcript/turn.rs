//! A move of the game and all that followed it.

use std::sync::Arc;

use super::{Draw, Origin, Reply, Stop};

/// What stands as typed where the input was ended. Reports show it as it is.
pub const END_OF_INPUT: &str = "⟨Ctrl-D⟩";

/// One line typed, or the start of the program, and the reply.
#[derive(Debug, Clone, PartialEq)]
pub struct Exchange {
    pub typed: Option<String>,
    pub reply: Reply,
}

/// A move, with the pauses and side questions that were answered before the next one.
/// It is cheap to clone, since a case copies its whole dialogue before each step that it may take back.
#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    exchanges: Arc<Vec<Exchange>>,
    text: Arc<String>,
    /// Where in `text` the program began to take its leave, after another game was declined.
    farewell: Option<usize>,
    /// Set when the text is that of a file which the program wrote.
    file: Option<String>,
}

impl Turn {
    pub fn new(exchange: Exchange) -> Turn {
        Turn {
            text: Arc::new(exchange.reply.text.clone()),
            exchanges: Arc::new(vec![exchange]),
            farewell: None,
            file: None,
        }
    }

    /// A written file, for the judges that read a reply.
    pub fn of_file(name: &str, bytes: &[u8]) -> Turn {
        let text = reference::text::decode(bytes).replace("\r\n", "\n");
        let exchange = Exchange { typed: None, reply: Reply::new(text, Stop::Exited(0)) };
        Turn { file: Some(name.to_owned()), ..Turn::new(exchange) }
    }

    pub fn extend(&mut self, exchange: Exchange) {
        Arc::make_mut(&mut self.text).extend(["\n", &exchange.reply.text]);
        Arc::make_mut(&mut self.exchanges).push(exchange);
    }

    pub fn begin_farewell(&mut self) {
        self.farewell.get_or_insert(self.text.len());
    }

    /// `None` for the opening.
    pub fn typed(&self) -> Option<&str> {
        self.exchanges[0].typed.as_deref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name of the file whose text this is.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The text without the line on which the program waits.
    pub fn above_the_cursor(&self) -> &str {
        match self.stop() {
            Stop::Waiting => self.text.rsplit_once('\n').map_or("", |(above, _)| above),
            _ => &self.text,
        }
    }

    /// Each line of `text`, with the origins that printed it.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &[Origin])> {
        self.exchanges.iter().flat_map(|exchange| exchange.reply.lines())
    }

    /// Where the program asked the question with which this turn ends.
    pub fn asked_by(&self) -> Option<&Origin> {
        self.last_reply().trace.asked_by.as_ref()
    }

    /// The text without a closing tally, which may speak of other games.
    pub fn before_farewell(&self) -> &str {
        &self.text[..self.farewell.unwrap_or(self.text.len())]
    }

    pub fn exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    pub fn draws(&self) -> impl Iterator<Item = &Draw> {
        self.exchanges.iter().flat_map(|exchange| &exchange.reply.trace.draws)
    }

    pub fn last_reply(&self) -> &Reply {
        &self.exchanges[self.exchanges.len() - 1].reply
    }

    pub fn stop(&self) -> &Stop {
        &self.last_reply().stop
    }

    /// For the start of a sentence about this turn.
    pub fn when(&self) -> String {
        match self.typed() {
            None if let Some(file) = &self.file => format!("In {file}"),
            None => "At the start".to_owned(),
            Some(END_OF_INPUT) => "At the end of the input".to_owned(),
            Some("") => "After an empty line".to_owned(),
            Some(typed) => format!("After `{typed}`"),
        }
    }
}

#[cfg(test)]
impl Turn {
    /// A dialogue from pairs of what was typed and printed. The first pair is the opening.
    pub fn dialogue(pairs: &[(&str, &str)]) -> Vec<Turn> {
        let turn = |(index, (typed, text)): (usize, &(&str, &str))| {
            let reply = Reply::new(*text, Stop::Waiting);
            Turn::new(Exchange { typed: (index > 0).then(|| typed.to_string()), reply })
        };
        pairs.iter().enumerate().map(turn).collect()
    }
}
