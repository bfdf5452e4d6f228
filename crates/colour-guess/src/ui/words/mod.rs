//! What both front ends say. Nothing here prints.

pub mod clauses;
pub mod coach;
pub mod game;
pub mod grammar;
pub mod help;
pub mod pegs;
pub mod puzzle;
pub mod rounds;
pub mod share;
