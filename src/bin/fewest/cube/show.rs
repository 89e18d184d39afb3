//! `fewest cube show`

use std::io::{self, Write};

use crate::failure::{Exit, Failure};
use crate::input::{LINE_LIMIT, Text};
use crate::json::Object;
use crate::net;
use crate::screen::Screen;

/// Draw a cube as a net
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  fewest cube show "R U F"
  fewest cube show "R U F" --svg > cube.svg"#)]
pub(crate) struct Args {
    /// A scramble, or stickers; without it, piped input or else the solved cube
    cube: Vec<String>,
    /// Read 24 stickers in any six symbols, not a scramble
    #[arg(long)]
    stickers: bool,
    /// Print a picture in SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    /// Print the stickers as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Failure> {
    let mut text = args.cube.join(" ");
    if args.cube.is_empty() {
        let mut input = Text::open(None)?;
        while !input.is_typed && text.len() <= LINE_LIMIT && input.read_more(&mut text)? {}
        if !args.stickers && text.trim().contains('\n') {
            screen.note("the lines were read as one scramble");
        }
    }
    let stickers = super::read_one(&text, args.stickers, screen)?.stickers();
    let picture = if args.svg {
        stickers.to_svg()
    } else if args.json {
        format!("{}\n", Object::new().text("stickers", stickers))
    } else {
        net::draw(&stickers, &[], screen.out)
    };
    io::stdout().write_all(picture.as_bytes())?;
    Ok(Exit::Answered)
}
