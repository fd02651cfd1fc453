//! Boards past 6×6.

use super::shortlist::Shortlist;
use crate::generation::{Lengths, Random, Work, climb};
use crate::sliding::generate::{Draft, Frame, v1};

pub(super) async fn search(frame: Frame, shortlist: &mut Shortlist<'_>, random: &mut Random, work: &Work) {
    let boards = v1::Boards::new(frame, shortlist.least);
    let lengths = Lengths { min: shortlist.least, ..shortlist.aim };
    while !shortlist.has_any() {
        let Some(made) = climb(&boards, lengths, random, work).await else { return };
        shortlist.offer(&Draft::of(&made.puzzle), made.length).await;
    }
}
