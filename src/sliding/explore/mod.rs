//! What can be learnt from every position that a puzzle can reach.

mod cluster;
mod key;
mod matching;
mod minimize;
mod survey;
mod table;

pub(crate) use cluster::Layers;
pub use cluster::{Cluster, analyze};
pub use minimize::minimize;
pub use table::{Explored, explore};
