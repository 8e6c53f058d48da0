//! Every test that runs the binary or uses the library. One program links once, where several would each link it.

#[macro_use]
mod modding;

mod boundary;
mod export;
mod library;
mod manual;
mod marking;
mod media;
mod playing;
mod released;
mod shipped;
mod solving;
mod spreadsheets;
mod stories;
mod support;
mod writing;
