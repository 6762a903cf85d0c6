//! The scanner's screens. Their styles are in scanner.css.

mod camera;
mod pixels;
mod reader;
mod review;
mod viewfinder;

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::File;
use yew::prelude::*;

use super::state::{Scan, ScanAction, Way};
use crate::app::shared::browser::files::{dropped, take_chosen};
use crate::app::shared::browser::window;
use crate::app::shared::icons::{self, icon};
use crate::app::shared::stickers::{FACE_NAMES, FaceThumbnail, Look};
use crate::app::shared::widgets::Alert;
use crate::cube::{Face, Size, Stickers};
use crate::scan::collection::TOUR;
use crate::scan::colour;
use crate::scan::live::Take;
use reader::Reader;
use review::ReviewScreen;
use viewfinder::{CameraStatus, Viewfinder};

#[derive(Clone, PartialEq)]
pub enum Source {
    Camera,
    Photos(Vec<File>),
}

#[derive(PartialEq, Properties)]
pub struct ScannerProps {
    pub look: Look,
    /// Give the scanner a new key to change it.
    pub size: Size,
    pub source: Source,
    /// The stickers' colours, which need not make a cube that can be solved.
    pub on_cube: Callback<Stickers>,
    pub on_other_way: Callback<()>,
}

impl Reducible for Scan {
    type Action = ScanAction;

    fn reduce(self: Rc<Self>, action: ScanAction) -> Rc<Self> {
        let mut next = Scan::clone(&self);
        next.apply(action);
        next.into()
    }
}

#[component]
pub fn Scanner(props: &ScannerProps) -> Html {
    let ScannerProps { look, size, source, on_cube, on_other_way } = props;
    let way = if *source == Source::Camera { Way::Camera } else { Way::Photos };
    let scan = use_reducer_eq(|| Scan::new(*size, way));
    let send = use_callback(scan.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let reader = use_memo((), |_| Reader::new(*size, send.clone()));
    let on_photos = use_callback((), {
        let reader = reader.clone();
        move |files, _| reader.read(files)
    });
    use_effect_with((source.clone(), on_photos.clone()), |(source, on_photos)| {
        if let Source::Photos(files) = source {
            on_photos.emit(files.clone());
        }
        let on_photos = on_photos.clone();
        let on_drop = move |event: &Event| on_photos.emit(dropped(event.unchecked_ref()));
        let listener = EventListener::new(&window(), "drop", on_drop);
        move || drop(listener)
    });
    use_effect_with((scan.revision, scan.to_assemble()), move |(revision, views)| {
        views.iter().for_each(|views| reader.assemble(*revision, views.clone()));
    });
    match scan.review.clone() {
        Some(review) => html! {
            <ReviewScreen look={look.clone()} {review} problems={scan.problems.join(" ")} {send} {on_cube} />
        },
        None => html! {
            <Gathering look={look.clone()} scan={Scan::clone(&scan)} {send} {on_photos} {on_other_way} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct GatheringProps {
    look: Look,
    scan: Scan,
    send: Callback<ScanAction>,
    on_photos: Callback<Vec<File>>,
    on_other_way: Callback<()>,
}

/// The screen on which faces come in, from the camera or from photographs.
#[component]
fn Gathering(
    GatheringProps { look, scan, send, on_photos, on_other_way }: &GatheringProps,
) -> Html {
    let (camera, shots) = (use_state_eq(|| CameraStatus::Off), use_state(|| 0));
    let on_status = use_callback(camera.setter(), |status, camera| camera.set(status));
    let shoot = {
        let shots = shots.clone();
        move |_| shots.set(*shots + 1)
    };
    let is_live = scan.way == Way::Camera;
    let has_failed = is_live && *camera == CameraStatus::Failed;
    let is_mirrored = *camera == CameraStatus::On { is_mirrored: true };
    let photos = html! {
        <label class={classes!("button", "file", "large", (!is_live).then_some("primary"))}>
            {icon(icons::PHOTO)}{"Photos"}
            <input
                type="file" accept="image/*" multiple=true aria-label="Photos"
                onchange={on_photos.reform(|change: Event| take_chosen(&change))}
            />
        </label>
    };
    html! {
        <div class="step-body scanner">
            <p class="instruction" aria-live="polite" hidden={has_failed}>{scan.instruction(is_mirrored)}</p>
            if is_live {
                <Viewfinder
                    size={scan.faces.size()} shots={*shots} praise={scan.praise()} roll={scan.roll()}
                    on_take={send.reform(ScanAction::Take)} {on_status}
                />
            } else {
                <div class="drop-zone grow">
                    {icon(icons::PHOTO)}
                    <p>{scan.photo_help()}</p>
                    <p class="help">{"Choose them or drop them here. They stay on this device."}</p>
                </div>
            }
            if !scan.problems.is_empty() {
                <Alert message={scan.problems.join("\n")} />
            }
            {slots(look, scan, send)}
            <div class="step-actions">
                if scan.reading.is_some() {
                    <button type="button" class="large" onclick={send.reform(|_| ScanAction::Review)}>{"See the guess"}</button>
                }
                if has_failed {
                    {photos}
                    <button type="button" class="large" onclick={on_other_way.reform(|_| ())}>{"Paint or type"}</button>
                } else if is_live {
                    <button
                        type="button" class="primary large" onclick={shoot}
                        aria-disabled={(*camera == CameraStatus::Off).then_some("true")}
                    >{icon(icons::CAMERA)}{"Take this face"}</button>
                } else {
                    <button type="button" class="large" onclick={send.reform(|_| ScanAction::Use(Way::Camera))}>
                        {"Use the camera"}
                    </button>
                    {photos}
                }
            </div>
        </div>
    }
}

/// Six small faces that fill in. Pressing a full one empties it, to be taken again.
fn slots(look: &Look, scan: &Scan, send: &Callback<ScanAction>) -> Html {
    let (faces, painted) = (&scan.faces, scan.faces.colours());
    let is_touring = faces.is_guided() && scan.way == Way::Camera;
    let order = if is_touring { TOUR.map(|(slot, _)| slot) } else { Face::ALL };
    let next = order.into_iter().find(|&slot| faces.is_guided() && faces.view(slot).is_none());
    let slot = |face: Face| {
        let name =
            if faces.is_guided() { FACE_NAMES[face as usize].into() } else { look.name(face) };
        let is_taken = faces.view(face).is_some();
        let label = if is_taken {
            format!("Take the {name} face again")
        } else {
            format!("The {name} face is missing")
        };
        html! {
            <button
                type="button" aria-label={label.clone()} title={label}
                aria-disabled={(!is_taken).then_some("true")} aria-current={(next == Some(face)).then_some("step")}
                onclick={send.reform(move |_| ScanAction::Retake(face))}
            >
                <FaceThumbnail look={look.clone()} {face} painted={painted.clone()} />
                <small>{name}</small>
            </button>
        }
    };
    html! { <div class="scan-slots" role="group" aria-label="Faces">{for order.into_iter().map(slot)}</div> }
}

#[derive(PartialEq, Properties)]
pub struct OneFaceProps {
    pub size: Size,
    /// Said of a steady face.
    pub praise: AttrValue,
    /// A guess at the colours, row by row as the camera saw them.
    pub on_face: Callback<Vec<Face>>,
}

/// The camera, until one face has been held steady.
#[component]
pub fn OneFace(OneFaceProps { size, praise, on_face }: &OneFaceProps) -> Html {
    let on_take = on_face.reform(|take: Take| colour::guess(&[take.view]));
    html! { <Viewfinder size={*size} {praise} {on_take} /> }
}
