//! The ten colours and their names.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    Grey,
    Black,
    Green,
    Pink,
    Yellow,
    Violet,
    White,
    Red,
    Orange,
    Blue,
}

use Color::*;

impl Color {
    pub const ALL: [Color; 10] = [Grey, Black, Green, Pink, Yellow, Violet, White, Red, Orange, Blue];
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

    pub fn name(self) -> &'static str {
        ["grey", "black", "green", "pink", "yellow", "violet", "white", "red", "orange", "blue"]
            [self as usize]
    }

    /// A tile's colour by name. Case and outer spaces do not matter.
    pub fn from_name(name: &str) -> Option<Color> {
        find(Self::ALL.map(|color| (color.name(), color)).into_iter().chain(Self::ALIASES), name)
    }

    /// A corner's colour, by its name or its realm's.
    pub fn from_corner_name(name: &str) -> Option<Color> {
        Self::from_name(name).or_else(|| find(Self::REALMS, name))
    }
}

fn find(names: impl IntoIterator<Item = (&'static str, Color)>, name: &str) -> Option<Color> {
    let name = name.trim();
    names.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, color)| color)
}
