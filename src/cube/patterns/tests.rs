use super::*;
use crate::cube::muddle::{muddle, random_cube};
use crate::cube::{Face, parse_layer_moves};
use crate::random::{Purpose, stream};

#[test]
fn each_pattern_looks_as_its_name_says() {
    // How many of a face's stickers have its centre's colour, and how many colours it shows.
    let looks = [(5, 2), (1, 2), (4, 2), (5, 5)];
    for (pattern, (like_centre, colours)) in PATTERNS.iter().zip(looks) {
        let stickers = pattern.stickers();
        for face in Face::ALL.map(|face| stickers.face(face)) {
            let shown = Face::ALL.iter().filter(|colour| face.contains(colour)).count();
            let alike = face.iter().filter(|&&colour| colour == face[4]).count();
            assert_eq!((alike, shown), (like_centre, colours), "{}", pattern.name);
        }
    }
}

#[test]
fn the_moves_that_reach_a_goal_solve_the_cube_towards_it_however_the_goal_is_held() {
    let mut random = stream(Purpose::Puzzles, 1, 0);
    let hold = |stickers: Stickers, way| stickers.after(&parse_layer_moves(way).unwrap());
    for (own_way, goal_way) in [("", ""), ("x", ""), ("", "y z"), ("z2 y", "x'")] {
        let cube = hold(random_cube(&mut random).stickers(), own_way);
        let moves = muddle(15, &mut random);
        let goal = hold(cube.after(&moves), goal_way);
        assert_eq!(goal.held_like(&cube), Some(cube.after(&moves)));
        assert!(cube.towards(&goal).unwrap().after(&moves).is_solved());
    }
}

#[test]
fn a_goal_in_another_colour_scheme_is_taken_as_it_lies() {
    let swap = |face| if matches!(face, Face::U | Face::D) { face.opposite() } else { face };
    let (cube, goal) = (Stickers::solved(Size::THREE).recoloured(swap), PATTERNS[1].stickers());
    assert_eq!(goal.held_like(&cube), Some(goal.recoloured(swap)));
    assert_eq!(Stickers::solved(Size::FOUR).towards(&goal), None);
}
