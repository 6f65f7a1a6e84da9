//! What a program has drawn, as plain shapes. `pictures.html` draws them.
//!
//! A picture comes from the student's process, so its types let in only numbers, fixed words, and
//! text that a page escapes.

use serde::{Deserialize, Serialize};

/// Of the points and text in one picture.
const MOST_BYTES: usize = 600_000;
/// What a shape takes in a report besides its points and text.
const BYTES_IN_A_SHAPE: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// The left, top, width and height of what the window shows, in pixels.
    view: [Pixels; 4],
    background: Colour,
    /// From the lowest to the topmost.
    shapes: Vec<Shape>,
    /// It had too many shapes, so the topmost are left out.
    is_cut: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Shape {
    kind: Kind,
    points: Points,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fill: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stroke: Option<Colour>,
    #[serde(default)]
    width: Pixels,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_round: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_dashed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Line,
    Polygon,
    /// Its points are its centre, and then its two radii.
    Oval,
    Text(Lettering),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Lettering {
    text: String,
    anchor: Anchor,
    family: Family,
    size: Pixels,
    is_bold: bool,
    is_italic: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Family {
    SansSerif,
    Serif,
    Monospace,
}

/// It is finite, since JSON has no other numbers.
type Pixels = f64;

/// Numbers with a space between each two, as SVG takes them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct Points(String);

impl TryFrom<String> for Points {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_number = |part: &str| part.parse::<f32>().is_ok_and(f32::is_finite);
        let are_pairs = text.split(' ').all(is_number) && text.matches(' ').count() % 2 == 1;
        are_pairs.then_some(Points(text)).ok_or("points are pairs of numbers")
    }
}

/// Written `#rrggbb`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct Colour(String);

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex =
            |digits: &str| digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit());
        let is_colour = text.strip_prefix('#').is_some_and(is_hex);
        is_colour.then_some(Colour(text)).ok_or("a colour is written #rrggbb")
    }
}

impl Shape {
    fn bytes(&self) -> usize {
        let text = if let Kind::Text(lettering) = &self.kind { lettering.text.len() } else { 0 };
        BYTES_IN_A_SHAPE + self.points.0.len() + text
    }
}

impl Picture {
    /// Becomes the next picture, which begins with `kept` shapes of this one and then has its own.
    pub fn redraw(&mut self, kept: usize, mut next: Picture) {
        next.is_cut |= kept > self.shapes.len();
        self.shapes.truncate(kept);
        self.shapes.append(&mut next.shapes);
        *self = Picture { shapes: std::mem::take(&mut self.shapes), ..next };
    }

    /// As much of it as a report can carry.
    pub fn within_limit(&self) -> Picture {
        let mut bytes = 0;
        let fits = |shape: &&Shape| {
            bytes += shape.bytes();
            bytes <= MOST_BYTES
        };
        let shapes: Vec<Shape> = self.shapes.iter().take_while(fits).cloned().collect();
        let is_cut = self.is_cut || shapes.len() < self.shapes.len();
        Picture { view: self.view, background: self.background.clone(), shapes, is_cut }
    }

    /// Every piece of text in it. Students often sign what they draw.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.shapes.iter_mut().filter_map(|shape| match &mut shape.kind {
            Kind::Text(lettering) => Some(&mut lettering.text),
            Kind::Line | Kind::Polygon | Kind::Oval => None,
        })
    }

    /// About how much room it takes in a report.
    pub fn bytes(&self) -> usize {
        self.shapes.iter().map(Shape::bytes).sum()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn picture(shapes: Vec<Value>) -> serde_json::Result<Picture> {
        from_value(
            json!({"view": [0, 0, 9, 9], "background": "#ffffff", "shapes": shapes, "is_cut": false}),
        )
    }

    fn line(points: &str) -> Value {
        json!({"kind": "line", "points": points})
    }

    #[test]
    fn only_numbers_and_colours_stand_where_they_belong() {
        assert!(picture(vec![line("0 -1.5 2 3")]).is_ok());
        for points in ["", "1", "1 2 3", "1 inf", "1 2\"/><script>", "1  2"] {
            assert!(picture(vec![line(points)]).is_err(), "{points}");
        }
        for fill in ["red", "#12345", "url(#a)", "#12345g"] {
            assert!(picture(vec![json!({"kind": "oval", "points": "1 2", "fill": fill})]).is_err());
        }
    }

    #[test]
    fn a_picture_builds_on_the_last_one() {
        let mut drawn = picture(vec![line("1 1"), line("2 2")]).unwrap();
        drawn.redraw(1, picture(vec![line("3 3")]).unwrap());
        assert_eq!(drawn, picture(vec![line("1 1"), line("3 3")]).unwrap());
    }

    #[test]
    fn a_picture_that_is_too_large_says_that_it_was_cut() {
        let cut = picture(vec![line("1 1"); 7000]).unwrap().within_limit();
        assert!(cut.is_cut && cut.bytes() <= MOST_BYTES && cut.shapes.len() > 5000);
    }
}
