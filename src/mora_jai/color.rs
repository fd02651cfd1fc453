//! The ten colours and their names.

use crate::error::{self, Place, Reason, quoted};

/// A tile's colour, which decides what pressing it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Does nothing.
    Grey,
    /// Rotates its row to the right.
    Black,
    /// Swaps with the tile opposite, through the centre.
    Green,
    /// Rotates the tiles around it clockwise.
    Pink,
    /// Swaps with the tile above.
    Yellow,
    /// Swaps with the tile below.
    Violet,
    /// Turns itself and its neighbours of its own colour grey, and its grey neighbours to that colour.
    White,
    /// Turns every black tile to its own colour, and every white tile black.
    Red,
    /// Takes the colour of most of its neighbours, unless there is a tie.
    Orange,
    /// Acts by the rule of the centre's colour.
    Blue,
}

use Color::*;

impl Color {
    /// The ten colours, in the order of their discriminants.
    pub const ALL: [Color; 10] = [Grey, Black, Green, Pink, Yellow, Violet, White, Red, Orange, Blue];
    /// Other names that [`Self::from_name`] accepts.
    pub const ALIASES: [(&str, Color); 2] = [("gray", Grey), ("purple", Violet)];
    /// The realms whose symbols mark a box's corners.
    pub const REALMS: [(&str, Color); 9] = [
        ("Orinda Aries", Black),
        ("Fenn Aries", Red),
        ("Arch Aries", Yellow),
        ("Eraja", Violet),
        ("Corarica", Orange),
        ("Mora Jai", White),
        ("Verra", Pink),
        ("Nuance", Green),
        ("Mount Holly", Blue),
    ];
    /// The first words of the realms that have two.
    const SHORT_REALMS: [(&str, Color); 5] =
        [("Orinda", Black), ("Fenn", Red), ("Arch", Yellow), ("Mora", White), ("Mount", Blue)];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["grey", "black", "green", "pink", "yellow", "violet", "white", "red", "orange", "blue"]
            [self as usize]
    }

    /// A tile's colour by name. Case and outer spaces do not matter.
    ///
    /// ```
    /// use unblock_me_solver::mora_jai::Color;
    ///
    /// assert_eq!(Color::from_name(" Purple"), Some(Color::Violet));
    /// assert_eq!(Color::from_name("teal"), None);
    /// ```
    pub fn from_name(name: &str) -> Option<Color> {
        Self::look_up(name, false).ok()
    }

    /// The colour with this name or, for a corner, this realm. The error is the nearest valid name.
    pub(crate) fn look_up(name: &str, is_corner: bool) -> Result<Color, &'static str> {
        let name = name.trim();
        let colors = Self::ALL.map(|color| (color.name(), color));
        let lists: [&[_]; 4] = [&colors, &Self::ALIASES, &Self::REALMS, &Self::SHORT_REALMS];
        let known = || lists[..if is_corner { 4 } else { 2 }].iter().copied().flatten();
        if let Some(&(_, color)) = known().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return Ok(color);
        }
        Err(known().min_by_key(|(known, _)| edit_distance(name, known)).map_or("", |&(known, _)| known))
    }

    /// The colours in the argument `list`, which may also name realms if they are for corners.
    pub(crate) fn all_named(
        list: &'static str,
        names: &[String],
        are_corners: bool,
    ) -> error::Result<Vec<Color>> {
        let color = |(index, name): (usize, &String)| {
            Self::look_up(name, are_corners).map_err(|nearest| {
                Place::of(list).at(index).invalid(
                    Reason::UnknownColor,
                    format_args!(r#": unknown colour {}; the nearest is "{nearest}""#, quoted(name)),
                )
            })
        };
        names.iter().enumerate().map(color).collect()
    }

    /// As [`Self::all_named`], for a list that must have `N`.
    pub(crate) fn exactly_named<const N: usize>(
        list: &'static str,
        names: &[String],
        are_corners: bool,
    ) -> error::Result<[Color; N]> {
        Self::all_named(list, names, are_corners)?.try_into().map_err(|_| {
            Place::of(list)
                .invalid(Reason::Count, format_args!(" must have {N} colours, not {}", names.len()))
        })
    }
}

/// The fewest letters to delete and insert, so that two swapped letters cost no more than one wrong one.
fn edit_distance(typed: &str, known: &str) -> usize {
    // One row of the table of longest common subsequences. No known name has more than 15 letters.
    let mut common = [0; 16];
    for letter in typed.bytes() {
        let mut diagonal = 0;
        let mut left = 0;
        for (cell, other) in common.iter_mut().zip(known.bytes()) {
            left = if letter.eq_ignore_ascii_case(&other) { diagonal + 1 } else { left.max(*cell) };
            diagonal = std::mem::replace(cell, left);
        }
    }
    typed.len() + known.len() - 2 * common.into_iter().max().unwrap_or(0)
}
