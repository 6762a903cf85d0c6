//! The training settings, as the user typed them.

use super::sentence;
use crate::cube::networks::Curriculum;
use crate::cube::networks::recipe::{Choices, Recipe, parse_hidden, parse_rate};

/// The lengths of run on offer.
pub const MINUTES: [u32; 4] = [1, 3, 10, 30];
/// A phone's tab cannot be counted on to train more.
const MAX_PARAMETERS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Recipe,
    Hidden,
    Rate,
    Curriculum,
    Seed,
    Minutes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub recipe: Recipe,
    pub hidden: String,
    pub rate: String,
    pub curriculum: Curriculum,
    pub seed: String,
    pub minutes: u32,
}

impl Default for Form {
    fn default() -> Form {
        Form::usual(Recipe::Quick, "1".into(), 3)
    }
}

impl Form {
    fn usual(recipe: Recipe, seed: String, minutes: u32) -> Form {
        let Choices { hidden, rate, curriculum, .. } = recipe.choices(0);
        let hidden = hidden.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        Form { recipe, hidden, rate: rate.to_string(), curriculum, seed, minutes }
    }

    /// Choosing a recipe also brings its own layers, rate and curriculum.
    pub(super) fn edit(&mut self, field: Field, text: String) {
        match field {
            Field::Recipe => {
                let recipe = Recipe::ALL.into_iter().find(|recipe| recipe.name() == text);
                *self = Form::usual(recipe.unwrap_or(self.recipe), self.seed.clone(), self.minutes);
            }
            Field::Curriculum => {
                let curriculum = Curriculum::ALL.into_iter().find(|other| other.name() == text);
                self.curriculum = curriculum.unwrap_or(self.curriculum);
            }
            Field::Minutes => self.minutes = text.parse().unwrap_or(self.minutes),
            Field::Hidden => self.hidden = text,
            Field::Rate => self.rate = text,
            Field::Seed => self.seed = text,
        }
    }

    /// What to train, or the field at fault and a sentence about it.
    pub fn choices(&self) -> Result<Choices, (Field, String)> {
        let fault = |field: Field| move |words: &str| (field, sentence(words));
        let seed = self.seed.trim().parse().or(Err("the seed is a whole number, 0 or more"));
        let choices = Choices {
            recipe: self.recipe,
            hidden: parse_hidden(&self.hidden).map_err(fault(Field::Hidden))?,
            rate: parse_rate(&self.rate).map_err(fault(Field::Rate))?,
            curriculum: self.curriculum,
            seed: seed.map_err(fault(Field::Seed))?,
        };
        let shape = choices.shape();
        let widths = || shape.hidden.iter().map(|&width| width as f64);
        // In floats, which cannot overflow however wide the layers are.
        let between: f64 = widths().zip(widths().skip(1)).map(|(a, b)| a * b).sum();
        let least = between + widths().next().unwrap_or(0.0) * shape.inputs as f64;
        if least > MAX_PARAMETERS as f64 {
            let words = format!(
                "this network would not fit in a browser's memory: the limit is {} million weights. Use fewer or narrower layers",
                MAX_PARAMETERS / 1_000_000
            );
            return Err(fault(Field::Hidden)(&words));
        }
        shape.validate().map_err(|error| fault(Field::Hidden)(&error.to_string()))?;
        Ok(choices)
    }
}
