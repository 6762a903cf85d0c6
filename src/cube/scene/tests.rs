use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, vec2};
use proptest::prelude::*;

use super::camera::{EYE, project, sight_line};
use super::outline::CORNERS;
use super::*;
use crate::cube::{Amount, LayerMove, Move, Stickers};

fn twist(word: &str) -> LayerMove {
    word.parse::<Move>().unwrap().into()
}

fn all_twists() -> Vec<LayerMove> {
    let amounts = [Amount::Clockwise, Amount::Half, Amount::Anticlockwise];
    let moves = Face::ALL.into_iter().flat_map(|face| amounts.map(|amount| Move { face, amount }));
    moves
        .flat_map(|like| [0, 1].map(|layer| LayerMove::slice(like.face, layer, like.amount)))
        .collect()
}

fn any_camera() -> impl Strategy<Value = Camera> {
    let angle =
        || prop_oneof![4 => -PI..PI, 1 => (0..8).prop_map(|eighths| eighths as f32 * PI / 4.0)];
    (angle(), angle(), angle()).prop_map(|(x, y, z)| Camera::from_angles(x, y, z))
}

fn any_turning() -> impl Strategy<Value = Turning> {
    (
        prop::sample::select(all_twists()),
        prop_oneof![8 => 0.0f32..1.0, 1 => Just(0.0), 1 => Just(1.0)],
    )
        .prop_map(|(twist, progress)| Turning { step: twist, progress })
}

/// The reference: how far along a sight line it first enters any of 27 solid blocks of this size.
fn cast_ray(camera: Camera, turning: Option<Turning>, sight: Vec3, size: f32) -> Option<f32> {
    let entries = (0..27i8).filter_map(|index| {
        let block = point([index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1]);
        let turning =
            turning.filter(|turning| block.dot(normal(turning.face())) == turning.level());
        let turn = turning.map_or(Quat::IDENTITY, |turning| turning.rotation());
        let to_block = (camera.orientation * turn).inverse();
        let (from, way) = (to_block * EYE - block, to_block * sight);
        let (one, other) = ((-size / 2.0 - from) / way, (size / 2.0 - from) / way);
        let (entry, exit) = (one.min(other).max_element(), one.max(other).min_element());
        (entry <= exit).then_some(entry)
    });
    entries.min_by(f32::total_cmp)
}

/// How far along the sight line the last tile painted over a point of the screen is.
fn painted_depth(tiles: &[Tile], at: Vec2) -> Option<f32> {
    let covers = |tile: &&Tile| {
        let corners = CORNERS.map(|corner| tile.at(corner * 0.50001));
        (0..4).all(|i| (corners[(i + 1) % 4] - corners[i]).perp_dot(at - corners[i]) >= 0.0)
    };
    let tile = tiles.iter().rfind(covers)?;
    Some(tile.normal().dot(tile.centre - EYE) / tile.normal().dot(sight_line(at)))
}

/// Points at which the picture shows something other than the nearest block. Blocks a hair larger
/// and a hair smaller bound the answer, so that a ray along an edge may fall on either side.
fn wrong_points(camera: Camera, turning: Option<Turning>, tiles: &[Tile]) -> usize {
    let grid = (0..1600).map(|i| vec2((i % 40) as f32 + 0.37, (i / 40) as f32 + 0.61) / 20.0 - 1.0);
    grid.filter(|&at| {
        let cast = |size| cast_ray(camera, turning, sight_line(at), size).unwrap_or(f32::INFINITY);
        let painted = painted_depth(tiles, at).unwrap_or(f32::INFINITY);
        !(cast(1.002)..=cast(0.998)).contains(&painted)
    })
    .count()
}

fn points_of(path: &str) -> Vec<Vec2> {
    let numbers: Vec<f32> =
        path.split(['M', 'L', 'Q', 'Z', ' ']).filter_map(|word| word.parse().ok()).collect();
    numbers.chunks(2).map(|pair| vec2(pair[0], pair[1]) / PATH_UNITS).collect()
}

fn tile_of(camera: Camera, sticker: usize) -> Tile {
    tiles(camera, None).into_iter().find(|tile| tile.sticker == Some(sticker)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_tile_is_drawn_over_a_nearer_one(
        camera in any_camera(),
        turning in prop::option::weighted(0.9, any_turning()),
    ) {
        prop_assert_eq!(wrong_points(camera, turning, &tiles(camera, turning)), 0);
    }

    #[test]
    fn everything_stays_on_the_screen(camera in any_camera(), turning in any_turning()) {
        let arrows = arrows(camera, turning);
        prop_assert!(!arrows.is_empty());
        for path in tiles(camera, Some(turning)).iter().map(Tile::square).chain(arrows) {
            prop_assert!(points_of(&path).iter().all(|spot| spot.abs().max_element() < 1.0));
        }
    }

    #[test]
    fn a_dragged_sticker_follows_the_finger(camera in any_camera(), pick in 0usize..27, way in 0usize..4) {
        let mut showing = tiles(camera, None);
        showing.retain(|tile| tile.normal().dot((EYE - tile.centre).normalize()) > 0.2);
        let tile = showing[pick % showing.len()];
        let way = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][way];
        let (from, to) = (tile.at(Vec2::ZERO), tile.at(way * 1.5));
        let grip = Grip::at(camera, from).unwrap();
        prop_assert_eq!(grip.move_towards(from + 0.01), None);

        let turning = Turning { step: grip.move_towards(to).unwrap(), progress: 0.05 };
        let turned = tiles(camera, Some(turning));
        let moved = turned.iter().find(|other| other.sticker == tile.sticker).unwrap().centre - tile.centre;
        prop_assert!(moved.dot(tile.right * way.x + tile.down * way.y) > 0.01);
    }
}

#[test]
fn the_reference_catches_tiles_sorted_by_their_centres() {
    let wrong: usize = (1..10)
        .map(|tenths| {
            let turning = Some(Turning { step: twist("R"), progress: tenths as f32 / 10.0 });
            let mut tiles = tiles(Camera::default(), turning);
            tiles.sort_by(|a, b| a.centre.z.total_cmp(&b.centre.z));
            wrong_points(Camera::default(), turning, &tiles)
        })
        .sum();
    assert!(wrong > 0);
}

#[test]
fn a_finished_turn_looks_like_the_turned_cube() {
    let start = ["R", "U", "F'", "L2", "D", "B"].map(|word| twist(word));
    let before = start.into_iter().fold(Stickers::SOLVED, |stickers, step| stickers.moved(step));
    for twist in all_twists() {
        let after = before.moved(twist);
        let turned = tiles(Camera::default(), Some(Turning { step: twist, progress: 1.0 }));
        for tile in tiles(Camera::default(), None) {
            let same =
                turned.iter().find(|other| other.centre.distance(tile.centre) < 0.01).unwrap();
            assert_eq!(before[same.sticker.unwrap()], after[tile.sticker.unwrap()]);
        }
    }
}

#[test]
fn facing_a_face_shows_it_as_on_the_net() {
    for face in Face::ALL {
        let at = |place| tile_of(Camera::facing(face), face as usize * 9 + place).at(Vec2::ZERO);
        assert!((at(5) - at(3)).x > 0.6 && (at(7) - at(1)).y > 0.6, "{face:?}");
    }
}

#[test]
fn the_view_follows_drags_and_buttons() {
    let home = Camera::default();
    let front = |camera: Camera| tile_of(camera, 22).at(Vec2::ZERO);
    assert!(front(home.dragged(vec2(0.1, 0.0))).x > front(home).x);
    assert!(front(home.dragged(vec2(0.0, 0.1))).y > front(home).y);
    for (axis, now_in_front) in [(Axis::X, Face::U), (Axis::Y, Face::L), (Axis::Z, Face::F)] {
        let tile = tile_of(home.quarter_turned(axis, 1.0), now_in_front as usize * 9 + 4);
        assert!(tile.at(Vec2::ZERO).distance(front(home)) < 1e-4);
    }
    let target = Camera::facing(Face::B);
    assert_ne!(home.approaching(target, 0.016), target);
    assert_eq!((0..60).fold(home, |camera, _| camera.approaching(target, 1.0 / 60.0)), target);
    assert_eq!(Grip::at(home, vec2(0.95, 0.95)), None);
}

#[test]
fn turns_take_their_time_and_hurry_under_a_backlog() {
    let progress = |word, speed, waiting| {
        let mut turning = Turning::start(twist(word));
        turning.advance(0.01, speed, waiting);
        (turning.progress * 100.0).round()
    };
    assert_eq!(
        [progress("R", 3.0, 0), progress("R2", 3.0, 0), progress("R", 3.0, 1)],
        [3.0, 2.0, 6.0]
    );
    assert_eq!([progress("R", 3.0, 99), progress("R", 20.0, 99)], [14.0, 20.0]);
    let mut turning = Turning::start(twist("R"));
    turning.advance(9.0, 1.0, 0);
    assert!(turning.is_finished() && ease(turning.progress) == 1.0 && ease(0.1) < 0.1);
}

#[test]
fn arrows_point_the_way_that_the_layer_goes() {
    let heading = |word| {
        let paths = arrows(Camera::from_angles(0.0, 0.0, 0.0), Turning::start(twist(word)));
        let points = points_of(&paths[0]);
        let (tail, tip) = (points[0].midpoint(points[points.len() - 1]), points[points.len() / 2]);
        ((tip - tail).normalize().round(), points[0].perp_dot(points[1]) > 0.0)
    };
    assert_eq!([heading("R").0, heading("L").0], [Vec2::NEG_Y, Vec2::Y]);
    assert_eq!([heading("U2").0, heading("U'").0], [Vec2::NEG_X, Vec2::X]);
    assert_eq!([heading("F").1, heading("F'").1, heading("B").1], [true, false, false]);
}

#[test]
fn stickers_and_marks_lie_inside_their_tiles() {
    for place in 18..27 {
        let tile = tile_of(Camera::from_angles(0.0, 0.0, 0.0), place);
        let reach = |path: String| {
            let offsets = points_of(&path).into_iter().map(|spot| spot - project(tile.centre));
            offsets.map(|offset| offset.abs().max_element()).fold(0.0, f32::max)
        };
        let paths = [tile.mark(Face::ALL[place % 6]), tile.sticker_outline(), tile.square()];
        assert!(paths.map(reach).is_sorted());
    }
    assert_eq!(std::collections::HashSet::from(Face::ALL.map(mark)).len(), 6);
}

#[test]
fn the_top_is_lit_best_and_the_right_least() {
    let [top, front, right] =
        [4, 22, 13].map(|centre| tile_of(Camera::default(), centre).lit([200; 3]));
    assert!(top > front && front > right && right > [130; 3]);
}
