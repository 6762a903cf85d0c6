//! `unmuddle scan`.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, RgbImage, imageops};
use serde_json::json;
use unmuddle::cube::{Face, Size, Stickers, parse_layer_moves};
use unmuddle::scan::View;

use crate::cube;
use crate::studio::{Body, HEIGHT, Shot, WIDTH};
use crate::support::Folder;

const FILES: [&str; 6] = ["1.jpg", "2.png", "3.webp", "4.png", "5.png", "6.png"];

fn image(stickers: &[Face]) -> RgbImage {
    RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, Shot::PLAIN.bytes(stickers)).unwrap()
}

fn folder_with(cube: &Stickers) -> Folder {
    let folder = Folder::default();
    for (face, name) in Face::ALL.into_iter().zip(FILES) {
        image(cube.face(face)).save(folder.path(name)).unwrap();
    }
    folder
}

fn scan(flags: &str) -> String {
    format!("scan {} {flags}", FILES.join(" ")).trim().into()
}

#[test]
fn the_output_pipes_into_solve_with_the_cubes_real_colours() {
    let state = Stickers::solved(Size::THREE).after(&parse_layer_moves("R U F").unwrap());
    let scheme = [Face::U, Face::B, Face::R, Face::F, Face::D, Face::L];
    let folder = folder_with(&state.recoloured(|face| scheme[face as usize]));
    let reply = json!({ "state": state, "sure": true, "doubtful": [], "colours": "WBRGYO" });
    assert_eq!(folder.run(&scan("--json")).succeeds().json(), [reply]);

    let stickers = folder.run(&scan("")).succeeds().out;
    assert_eq!(folder.pipe(&stickers, "solve --effort fast").succeeds().out.trim(), "F' U' R'");
    let solved = folder.run(&format!("solve --effort fast {}", stickers.trim())).succeeds();
    assert!((solved.out + &solved.err).contains("white on top, red facing you"));
}

#[test]
fn exif_says_which_way_is_up() {
    let cube = cube(Size::FOUR, 1);
    let folder = folder_with(&cube);
    let lying = imageops::rotate270(&image(cube.face(Face::U)));
    // A little-endian TIFF directory with one entry: orientation 6, a quarter turn clockwise.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut encoder = JpegEncoder::new(std::fs::File::create(folder.path(FILES[0])).unwrap());
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    lying.write_with_encoder(encoder).unwrap();
    let reply = &folder.run(&scan("--size 4 --json")).succeeds().json()[0];
    assert_eq!((&reply["state"], &reply["sure"]), (&json!(cube), &json!(true)));
    folder.run(&scan("")).ends(1, "add --size 4");
}

#[test]
fn every_bad_file_is_named() {
    let folder = folder_with(&cube(Size::THREE, 2));
    let (good, mut huge) = (folder.read("2.png"), folder.read("2.png"));
    huge[16..24].copy_from_slice(&[20_000u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    image(&[]).save(folder.path("blank.png")).unwrap();
    for (bytes, kind, words) in [
        (folder.read("blank.png"), "no-face", "5.png shows no face"),
        (good.clone(), "repeated-face", "2.png and 5.png show the same face"),
        (b"GIF89a".to_vec(), "unreadable", "5.png is not a JPEG, PNG or WebP"),
        (good[..500].to_vec(), "unreadable", "5.png is damaged"),
        (huge, "too-large", "5.png is 20000 by 20000 pixels, and the limit is 250 megapixels"),
    ] {
        folder.write("5.png", bytes);
        let error = &folder.run(&scan("--json")).ends(1, "").json()[0]["error"];
        assert!(
            error["kind"] == kind && error["message"].as_str().unwrap().contains(words),
            "{error}"
        );
    }
    std::fs::remove_file(folder.path("6.png")).unwrap();
    folder.run(&scan("")).ends(1, "5.png is 20000").ends(1, "6.png could not be read");
    folder.run("scan 1.jpg").ends(2, "6 values");
}

#[test]
fn a_flipped_edge_is_reported_and_not_repaired() {
    let (mut cube, [a, b]) = (cube(Size::THREE, 3), Size::THREE.edges()[4]);
    cube.swap(a, b);
    let reply = &folder_with(&cube).run(&scan("--json")).ends(1, "").json()[0];
    assert_eq!((&reply["error"]["kind"], &reply["state"]), (&json!("flipped-edge"), &json!(cube)));
    assert_eq!(reply["sure"], false);
}

#[test]
fn a_face_too_faint_to_be_found_alone_is_read_only_if_it_completes_the_cube() {
    let (cube, other) = (cube(Size::THREE, 4), cube(Size::THREE, 5));
    let folder = folder_with(&cube);
    let spoil = |stickers: &[Face]| {
        let shot = |noise: u8| Shot { body: Body::Stickerless, noise: noise.into(), ..Shot::PLAIN };
        let is_refused = |shot: &Shot| View::find(&shot.picture(stickers), Size::THREE).is_err();
        let bytes = (40..=255).step_by(15).map(shot).find(is_refused).unwrap().bytes(stickers);
        let image = RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, bytes).unwrap();
        image.save(folder.path("5.png")).unwrap();
    };
    spoil(cube.face(Face::L));
    assert_eq!(folder.run(&scan("")).succeeds().out.trim(), cube.to_string());
    spoil(other.face(Face::L));
    folder.run(&scan("")).ends(1, "5.png shows no face");
}
