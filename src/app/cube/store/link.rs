//! The query of the page's address, which holds the cube: `v=1&cube=WWW…&moves=R_U2_F-&step=1`.

use super::{Held, News, PaintAction, Solution, State};
use crate::cube::input::Painted;
use crate::cube::{Face, parse_moves, spell};

const VERSION: &str = "1";
/// The colours in the order of `COLOUR_NAMES`, then a sticker that has none.
const LETTERS: &[u8; 7] = b"WRGYOB-";
const LONGEST_QUERY: usize = 4000;
const LONGEST_SYMBOL: usize = 16;

impl State {
    /// Empty for a solved cube with nothing to follow.
    pub fn link(&self) -> String {
        let solution = self.solution.as_ref().filter(|solution| solution.failure.is_none());
        let start = solution.map_or(self.held, |solution| solution.start);
        if start == Held::default() && solution.is_none() && !self.is_painting {
            return String::new();
        }
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("v", VERSION).append_pair("cube", &letters(&start.painted()));
        if let Some(solution) = solution {
            query
                .append_pair("moves", &spell(&solution.moves).replace(' ', "_").replace('\'', "-"));
            query.append_pair("step", &self.current_move().unwrap_or(solution.step).to_string());
        }
        query.extend_pairs(self.symbols.iter().flatten().map(|symbol| ("symbol", symbol)));
        if self.is_painting {
            query.append_pair("paint", &letters(&self.painting.painted));
        }
        query.finish()
    }

    /// Whatever can be read of a damaged link is kept.
    pub(super) fn open_link(&mut self, query: &str) {
        if !query.is_empty()
            && query != self.link()
            && let Err(cause) = self.read_link(query)
        {
            self.warning = Some(format!("This link is damaged or cut short: {cause}."));
        }
    }

    fn read_link(&mut self, query: &str) -> Result<(), &'static str> {
        if query.len() > LONGEST_QUERY {
            return Err("it is longer than any that Unmuddle writes");
        }
        let fields: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
        let all = |name| fields.iter().filter(move |field| field.0 == name).map(|field| &*field.1);
        let field = |name| all(name).next();
        if field("v").ok_or("it has no version")? != VERSION {
            self.warning = Some("This link needs a newer Unmuddle, or is damaged.".into());
            return Ok(());
        }
        let painted = field("cube").and_then(painted_from).ok_or("its cube cannot be read")?;
        let start = Held::from_painted(&painted).ok_or("its cube is impossible")?;
        self.replace_cube(start, News::Entered);

        let is_symbol =
            |text: &&str| text.len() <= LONGEST_SYMBOL && !text.contains(char::is_control);
        let symbols: Vec<String> = all("symbol").filter(is_symbol).map(String::from).collect();
        self.symbols = symbols.try_into().ok();
        if let Some(text) = field("moves") {
            let moves = parse_moves(&text.replace('_', " ").replace('-', "'")).ok();
            let moves = moves.filter(|moves| start.cube.after(moves).is_solved());
            let moves =
                moves.ok_or("its moves do not solve its cube, so only the cube was kept")?;
            let step = field("step").unwrap_or("0").parse().ok().filter(|&at| at <= moves.len());
            self.solution = Some(Solution::new(start, moves));
            self.go_to(step.ok_or("its step is not in its solution, so that starts afresh")?);
            self.drawing.jump_to(self.held);
        }
        if let Some(text) = field("paint") {
            self.painting.replace(painted_from(text).ok_or("its painted net cannot be read")?);
            self.paint(PaintAction::Open);
        }
        Ok(())
    }
}

fn letters(painted: &Painted) -> String {
    painted.iter().map(|colour| char::from(LETTERS[colour.map_or(6, |at| at as usize)])).collect()
}

fn painted_from(text: &str) -> Option<Painted> {
    let colour = |letter| Some(Face::ALL.get(LETTERS.iter().position(|&l| l == letter)?).copied());
    text.bytes().map(colour).collect::<Option<Vec<_>>>()?.try_into().ok()
}
