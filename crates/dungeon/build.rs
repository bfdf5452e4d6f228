//! Lists the bundled levels for `built_in.rs` to include.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let package = env::var("CARGO_MANIFEST_DIR")?;
    // `levels` is a symlink, which packaging follows and a Windows checkout turns into a file.
    let own = Path::new(&package).join("levels");
    let folder = if own.is_dir() {
        own
    } else {
        Path::new(&package).join("../../levels")
    };
    println!("cargo::rerun-if-changed={}", folder.display());

    let mut files = fs::read_dir(&folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "dg"));
    files.sort();

    let mut list = String::new();
    for file in files {
        let name = file.file_name().unwrap_or_default();
        writeln!(
            list,
            "Bundled {{ name: {name:?}, text: include_str!({file:?}) }},"
        )?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("bundled.rs"),
        format!("&[{list}]"),
    )?;
    Ok(())
}
