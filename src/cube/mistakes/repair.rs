//! What to do by hand to a cube whose pieces were put together wrongly.

use crate::cube::{Defect, Stickers};

#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// A twisted corner, a flipped edge or parity.
    pub defect: Defect,
    /// The stickers of the one or two pieces to move.
    pub pieces: Vec<Vec<usize>>,
    pub before: Stickers,
    pub after: Stickers,
}

/// One for each defect. Any piece would do, so each is the one that leaves the cube most solved.
pub fn repairs(stickers: Stickers) -> Vec<Repair> {
    std::iter::successors(first_repair(stickers), |last| first_repair(last.after)).take(3).collect()
}

fn first_repair(before: Stickers) -> Option<Repair> {
    let (size, defect) = (before.size(), before.check().err()?.defect);
    let edges = size.edges();
    let options: Vec<Vec<Vec<usize>>> = match defect {
        Defect::TwistedCorner => {
            let both_ways = |&[a, b, c]: &[usize; 3]| [vec![vec![a, b, c]], vec![vec![a, c, b]]];
            size.corners().iter().flat_map(both_ways).collect()
        }
        Defect::FlippedEdge => edges.iter().map(|edge| vec![edge.to_vec()]).collect(),
        Defect::Parity => (0..edges.len())
            .flat_map(|b| (0..b).map(move |a| vec![edges[a].to_vec(), edges[b].to_vec()]))
            .collect(),
        _ => return None,
    };
    let repair = |pieces: Vec<Vec<usize>>| {
        let mut after = before;
        match &pieces[..] {
            [one, other] => one.iter().zip(other).for_each(|(&a, &b)| after.swap(a, b)),
            _ => pieces[0][1..].iter().for_each(|&at| after.swap(pieces[0][0], at)),
        }
        Repair { defect: defect.clone(), pieces, before, after }
    };
    let works =
        |repair: &Repair| repair.after.check().err().is_none_or(|flaw| flaw.defect != defect);
    options.into_iter().map(repair).filter(works).min_by_key(|repair| disorder(&repair.after))
}

/// How many pairs of stickers on one face differ.
fn disorder(stickers: &Stickers) -> usize {
    let faces = stickers.chunks(stickers.size().per_face());
    faces
        .map(|face| face.iter().map(|a| face.iter().filter(|&b| a != b).count()).sum::<usize>())
        .sum()
}

impl Repair {
    /// An instruction, with colours called by `names`.
    pub fn describe(&self, names: &[impl AsRef<str>; 6]) -> String {
        let name = |at: usize| names[self.before[at] as usize].as_ref();
        let colours =
            |piece: &[usize]| piece.iter().map(|&at| name(at)).collect::<Vec<_>>().join("-");
        let first = &self.pieces[0];
        match &self.pieces[..] {
            [_, second] => format!(
                "Take out the {} edge and the {} edge. Put each in the other's place, with the first one's {} where the second one's {} was, and the other way about.",
                colours(first),
                colours(second),
                name(first[0]),
                name(second[0])
            ),
            _ if first.len() == 2 => {
                format!(
                    "Take out the {} edge, and put it back the other way round.",
                    colours(first)
                )
            }
            _ => format!(
                "Twist the {} corner in its place, so that its {} goes where its {} is now.",
                colours(first),
                name(first[0]),
                name(first[1])
            ),
        }
    }
}
